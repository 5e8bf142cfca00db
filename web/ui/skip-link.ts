import { styled } from "./styled.tsx";

/** Lets the keyboard pass over a run of controls. It shows only while it has the focus. */
export const SkipLink = styled("a", {
  base: {
    position: "absolute",
    top: 2,
    left: 2,
    zIndex: "raised",
    padding: 3,
    bg: "surface",
    borderRadius: "md",
    boxShadow: "float",
    "&:not(:focus)": { srOnly: true },
  },
});
