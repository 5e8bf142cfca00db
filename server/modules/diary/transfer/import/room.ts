/** Whether a diary has room for what an import adds. */
import { BAG_FIELDS } from "#server/domain/diary/bags.ts";
import { ENTRY_FIELDS } from "#server/domain/diary/entry.ts";
import { DIARY_CAPACITY, MEGABYTE } from "#server/domain/diary/files.ts";
import { fieldNames } from "#server/domain/field-table.ts";
import type { Member } from "#server/modules/access/caller.ts";
import { sqlOwnedBy } from "#server/modules/diary/fields/own-rows.ts";
import type { PhotoService } from "#server/modules/photos/service.ts";
import type { Db } from "#server/platform/database/connection.ts";
import { Prisma } from "#server/platform/database/generated/client/client.ts";
import { columnOf } from "#server/platform/database/rows.ts";
import { ImportError } from "./import-error.ts";
import type { Plan } from "./plan.ts";

const ENTRY_TEXTS = fieldNames(ENTRY_FIELDS, { kind: "text" });
const BAG_TEXTS = fieldNames(BAG_FIELDS, { kind: "text" });

/** Gives a function that counts each plan in, and throws once there is no room for one. */
export async function measureRoom(
  db: Db,
  photos: PhotoService,
  member: Member,
): Promise<(plan: Plan) => void> {
  const sizes = (table: string, texts: readonly string[]): Prisma.Sql => {
    const lengths = texts.map((name) => `coalesce(octet_length(${columnOf(name)}), 0)`);
    return Prisma.sql`
      SELECT ${Prisma.raw(lengths.join(" + "))} AS size FROM ${Prisma.raw(table)}
      WHERE ${sqlOwnedBy(member)}`;
  };
  const [used] = await db.$queryRaw<[{ records: number; textBytes: number }]>`
    SELECT count(*)::int AS records, coalesce(sum(size), 0)::float8 AS "textBytes"
    FROM (${sizes("diary_entries", ENTRY_TEXTS)} UNION ALL ${sizes("bags", BAG_TEXTS)}) AS sizes`;
  const quota = await photos.quota(member);
  let photoBytes = 0;

  return ({ bags, entries }) => {
    const texts = [
      ...bags.flatMap(({ draft }) => BAG_TEXTS.map((name) => draft[name])),
      ...entries.flatMap(({ draft }) => ENTRY_TEXTS.map((name) => draft[name])),
    ];
    if (texts.length === 0) return;
    used.records += bags.length + entries.length;
    for (const text of texts) used.textBytes += Buffer.byteLength(text ?? "");
    if (used.records > DIARY_CAPACITY.records || used.textBytes > DIARY_CAPACITY.textBytes) {
      throw diaryFull();
    }

    // By the sizes that the zip states, before the photos are unpacked.
    for (const { size } of entries.flatMap((entry) => entry.photos ?? [])) photoBytes += size;
    if (photoBytes > 0 && quota.usedBytes + photoBytes > quota.limitBytes) throw noRoomForPhotos();
  };
}

export function noRoomForPhotos(): ImportError {
  return new ImportError("QUOTA_EXCEEDED", "There is no room for this file’s photos.");
}

function diaryFull(): ImportError {
  const { records, textBytes } = DIARY_CAPACITY;
  return new ImportError(
    "DIARY_FULL",
    `A diary holds at most ${records.toLocaleString("en")} entries and bags, and ${textBytes / MEGABYTE} MB of text.`,
  );
}
