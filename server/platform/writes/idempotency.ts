/**
 * A key names one thing that its sender creates. Sent again, it gives that thing back, with whatever
 * the new input changes, so a retry after a lost answer neither doubles it nor drops a correction.
 */
import { isDeepStrictEqual } from "node:util";
import { checkText, fieldErrorsOf, tidy } from "#server/domain/validation.ts";
import { refuseInvalid, UserError } from "#server/platform/user-error.ts";

export const KEY_MAX_LENGTH = 200;

export interface Keyed {
  readonly idempotencyKey?: string | null;
}

/** The input's key as it is stored, or null if it has none. */
export function keyOf({ idempotencyKey }: Keyed): string | null {
  const rule = { maxLength: KEY_MAX_LENGTH, optional: true };
  refuseInvalid(fieldErrorsOf({ idempotencyKey: checkText(idempotencyKey, rule) }));
  return tidy(idempotencyKey) || null;
}

/** Whether the row that a key made already holds these values. */
export function isRepeat<Row extends object>(earlier: Row, values: Partial<Row>): boolean {
  return isDeepStrictEqual(earlier, { ...earlier, ...values });
}

/** For a retry with changes that come too late, as after a review. */
export function keyIsSpent(): UserError {
  return new UserError("CONFLICT", "What this key made can no longer be changed. Use a new key.");
}
