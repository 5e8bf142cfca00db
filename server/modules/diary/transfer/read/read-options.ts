import type { FileReading } from "#server/domain/imports.ts";
import type { MemberSettings } from "#server/modules/diary/entries/settings.ts";
import type { FileOptions, Memory } from "#server/platform/tables/choices.ts";
import type { IncomingDiary } from "./incoming.ts";

export interface ReadOptions extends MemberSettings, FileOptions {
  readonly now: Date;
  /** Whether the diary has rows that the first release imported, which a sheet may have to match. */
  readonly hasFirstImports?: boolean;
}

/** A diary, and how its file was read. */
export interface ReadDiary extends IncomingDiary {
  readonly reading: FileReading;
  /** For a file with headers. */
  readonly memory?: Memory;
}
