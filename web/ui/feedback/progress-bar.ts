import { styled } from "#web/ui/styled.tsx";

const FILL = { bg: "accent", borderRadius: "full" } as const;

/** Give it a label. Without a `value` it says that work goes on, and not how far it has come. */
export const ProgressBar = styled("progress", {
  base: {
    appearance: "none",
    width: "full",
    height: 2,
    overflow: "hidden",
    borderRadius: "full",
    bg: "sunken",
    "&::-webkit-progress-bar": { bg: "transparent" },
    "&::-webkit-progress-value": FILL,
    "&::-moz-progress-bar": FILL,
    "&:indeterminate": {
      bg: "accent",
      opacity: 0.4,
      _motionSafe: { animation: "fade 1s ease-in-out infinite alternate" },
    },
  },
});
