import { checkText, type Verdict } from "#server/domain/validation.ts";

export const COMMENT_MAX_LENGTH = 500;

export function checkComment(text: string): Verdict {
  return checkText(text, { maxLength: COMMENT_MAX_LENGTH, multiline: true });
}
