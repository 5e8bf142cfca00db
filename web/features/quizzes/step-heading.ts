import { styled } from "#web/ui/styled.tsx";
import { STEP_HEADING_ID } from "./use-step.ts";

/** Of the question or result on show. Its margin brings what is above it into view too. */
export const StepHeading = styled(
  "h2",
  { base: { outline: "none", scrollMarginTop: 24 } },
  { defaultProps: { id: STEP_HEADING_ID, tabIndex: -1 } },
);
