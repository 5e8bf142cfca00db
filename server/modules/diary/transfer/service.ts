import type { Readable } from "node:stream";
import { dayIn } from "#server/domain/days.ts";
import { IMPORT_LIMITS, type ImportReport } from "#server/domain/diary/files.ts";
import { type Caller, type Member, requireMember } from "#server/modules/access/caller.ts";
import { settingsOf } from "#server/modules/diary/entries/settings.ts";
import type { PhotoService } from "#server/modules/photos/service.ts";
import type { Platform } from "#server/platform/platform.ts";
import { withSpooled } from "#server/platform/spool.ts";
import { type ArchiveFile, zipStream } from "#server/platform/zip-writer.ts";
import { diaryFiles } from "./export.ts";
import { importDiary } from "./import.ts";
import { readDiaryFile } from "./read/diary-file.ts";
import type { ReadOptions } from "./read/spreadsheet.ts";

interface ImportRequest extends Pick<ReadOptions, "dateOrder" | "encoding"> {
  /** Called only once the caller is known to be allowed. */
  readonly receive: (maxBytes: number) => AsyncIterable<Uint8Array>;
  /** Reports, and writes nothing. */
  readonly preview: boolean;
}

export interface DiaryTransferService {
  /** For `zipStream`. A zip that holds them, in any one folder and beside other files, imports. */
  files: (member: Member) => Promise<AsyncIterable<ArchiveFile>>;
  export: (caller: Caller) => Promise<{ fileName: string; zip: Readable }>;
  /** Throws an ImportError, and then has added nothing. */
  import: (caller: Caller, request: ImportRequest) => Promise<ImportReport>;
}

export function createDiaryTransferService(
  { config, db, rateLimits }: Platform,
  photos: PhotoService,
): DiaryTransferService {
  const maxBytes = config.photoQuotaBytes + IMPORT_LIMITS.jsonBytes;

  async function files(member: Member): Promise<AsyncIterable<ArchiveFile>> {
    await photos.checkReadable(member);
    return diaryFiles(db, photos, member);
  }

  return {
    files,

    async export(caller) {
      const member = await requireMember(caller);
      await rateLimits.spend("diary-export", member);
      const { timezone } = await settingsOf(db, member);
      return {
        fileName: `beanbelt-diary-${dayIn(timezone, new Date())}.zip`,
        zip: zipStream(await files(member)),
      };
    },

    async import(caller, { receive, ...choices }) {
      const member = await requireMember(caller);
      await rateLimits.spend("diary-import", member);
      const options = { ...(await settingsOf(db, member)), ...choices, now: new Date() };
      return withSpooled(receive(maxBytes), async (file) =>
        importDiary({ db, photos, member }, await readDiaryFile(file, options), options),
      );
    },
  };
}
