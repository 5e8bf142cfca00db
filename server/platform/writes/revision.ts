import { UserError } from "#server/platform/user-error.ts";

export interface Expecting {
  /** The revision that the writer last read. Without one, the last write wins. */
  readonly expectedRevision?: number | null;
}

/** Call it under the lock that the write holds. */
export function refuseIfStale(row: { revision: number }, { expectedRevision }: Expecting): void {
  if (expectedRevision == null || expectedRevision === row.revision) return;
  throw new UserError("CONFLICT", "It has changed since the revision that this write names.");
}
