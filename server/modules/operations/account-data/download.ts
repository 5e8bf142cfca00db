import type { Readable } from "node:stream";
import { dayIn } from "#server/domain/days.ts";
import { type Caller, type Member, requireMember } from "#server/modules/access/caller.ts";
import type { DiaryExportService } from "#server/modules/diary/transfer/export/service.ts";
import type { PhotoService } from "#server/modules/photos/service.ts";
import { unlessDiskFull } from "#server/platform/outage.ts";
import type { Platform } from "#server/platform/platform.ts";
import { type ArchiveFile, zipStream } from "#server/platform/formats/zip-writer.ts";
import { type AccountRecord, accountRecord } from "./record.ts";

export interface DownloadService {
  /** One zip with the account and its diary. The diary's import reads it as it is. */
  everything: (caller: Caller) => Promise<{ fileName: string; zip: Readable }>;
}

export function createDownloadService(
  { db, rateLimits }: Platform,
  diary: DiaryExportService,
  photos: PhotoService,
): DownloadService {
  async function* files(
    member: Member,
    record: AccountRecord,
    diaryFiles: AsyncIterable<ArchiveFile>,
  ): AsyncGenerator<ArchiveFile> {
    yield { path: "account.json", content: `${JSON.stringify(record, null, 2)}\n` };
    for (const { id, file: path } of record.shopPhotos.concat(record.picture ?? [])) {
      const content = await photos.read(member, id, "full");
      if (content) yield { path, content };
    }
    yield* diaryFiles;
  }

  return {
    async everything(caller) {
      const member = await requireMember(caller);
      await unlessDiskFull(rateLimits.spend("account-export", member));
      const { timezone } = await db.user.findUniqueOrThrow({ where: { id: member.id } });
      return {
        fileName: `beanbelt-account-${dayIn(timezone, new Date())}.zip`,
        zip: zipStream(files(member, await accountRecord(db, member), await diary.files(member))),
      };
    },
  };
}
