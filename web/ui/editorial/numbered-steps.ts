import { styled } from "#web/ui/styled.tsx";

/** An ordered list whose items hang from large numerals. */
export const NumberedSteps = styled("ol", {
  base: {
    counterReset: "step",
    "& > li": {
      position: "relative",
      paddingBlock: 4,
      paddingLeft: { base: 10, md: 14 },
      borderTopWidth: "1px",
      breakInside: "avoid",
      counterIncrement: "step",
    },
    "& > li::before": {
      content: "counter(step)",
      position: "absolute",
      left: 0,
      color: "accent",
      fontFamily: "display",
      fontSize: "1.75rem",
      lineHeight: "1",
    },
  },
});
