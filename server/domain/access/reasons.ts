import { checkText, type Verdict } from "#server/domain/validation.ts";

export const REASON_MAX_LENGTH = 500;

/** Why something is rejected, reported or suspended. It is optional only in a report. */
export function checkReason(text: string | null | undefined, optional = false): Verdict {
  return checkText(text, { maxLength: REASON_MAX_LENGTH, multiline: true, optional });
}
