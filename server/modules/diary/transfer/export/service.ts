import type { Readable } from "node:stream";
import { dayIn } from "#server/domain/days.ts";
import { type Caller, type Member, requireMember } from "#server/modules/access/caller.ts";
import { settingsOf } from "#server/modules/diary/entries/settings.ts";
import type { PhotoService } from "#server/modules/photos/service.ts";
import { unlessDiskFull } from "#server/platform/outage.ts";
import type { Platform } from "#server/platform/platform.ts";
import { type ArchiveFile, zipStream } from "#server/platform/formats/zip-writer.ts";
import { diaryFiles } from "./files.ts";

export interface DiaryExportService {
  /** For `zipStream`. A zip that holds them, in any one folder and beside other files, imports. */
  files: (member: Member) => Promise<AsyncIterable<ArchiveFile>>;
  export: (caller: Caller) => Promise<{ fileName: string; zip: Readable }>;
}

export function createDiaryExportService(
  { db, rateLimits }: Platform,
  photos: PhotoService,
): DiaryExportService {
  async function files(member: Member): Promise<AsyncIterable<ArchiveFile>> {
    await photos.checkReadable(member);
    return diaryFiles(db, photos, member);
  }

  return {
    files,

    async export(caller) {
      const member = await requireMember(caller);
      await unlessDiskFull(rateLimits.spend("diary-export", member));
      const { timezone } = await settingsOf(db, member);
      return {
        fileName: `beanbelt-diary-${dayIn(timezone, new Date())}.zip`,
        zip: zipStream(await files(member)),
      };
    },
  };
}
