/** The options of the fields that make a write safe to repeat, or to make from an old copy. */
import { KEY_MAX_LENGTH } from "#server/platform/writes/idempotency.ts";

export const IDEMPOTENCY_KEY = {
  description: `Any text of up to ${KEY_MAX_LENGTH} characters that is unique to this one, such as a UUID. Sending it again makes no second one: the first is returned, with whatever the new input changes.`,
} as const;

export const REVISION = {
  description: "Grows with each change. Send it back as `expectedRevision`.",
} as const;

export const EXPECTED_REVISION = {
  description:
    "The `revision` that was last read. If it has changed since, the result is `CONFLICT`.",
} as const;
