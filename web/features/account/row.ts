import { styled } from "#web/ui/styled.tsx";

/** An item of a list, with its button at the side. */
export const Row = styled("li", {
  base: {
    display: "flex",
    alignItems: "center",
    justifyContent: "space-between",
    gap: 4,
    "& + &": { marginTop: 4, paddingTop: 4, borderTopWidth: "1px" },
  },
});
