import { styled } from "#web/ui/styled.tsx";

/** The number of a lesson or a step, in a ring that fills once it is done. */
export const Marker = styled("span", {
  base: {
    display: "inline-grid",
    placeItems: "center",
    flexShrink: 0,
    width: 7,
    height: 7,
    borderWidth: "1px",
    borderColor: "edge",
    borderRadius: "full",
    fontSize: "xs",
    fontWeight: "700",
    lineHeight: "1",
    printColorAdjust: "exact",
  },
  variants: { isDone: { true: { bg: "good", borderColor: "good", color: "paper" } } },
});
