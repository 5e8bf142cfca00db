/** Whether a diary has room for what an import adds. */
import { BAG_FIELDS } from "#server/domain/diary/bags.ts";
import { ENTRY_FIELDS } from "#server/domain/diary/entry.ts";
import { DIARY_CAPACITY, MEGABYTE } from "#server/domain/diary/files.ts";
import { GEAR_FIELDS } from "#server/domain/diary/gear.ts";
import { RECIPE_FIELDS } from "#server/domain/diary/recipe.ts";
import type { RecordKind } from "#server/domain/diary/records.ts";
import { fieldNames } from "#server/domain/field-table.ts";
import type { Member } from "#server/modules/access/caller.ts";
import { sqlOwnedBy, TABLES } from "#server/modules/diary/fields/own-rows.ts";
import { type ListName, LISTS } from "#server/modules/diary/transfer/format.ts";
import type { Incoming } from "#server/modules/diary/transfer/read/incoming.ts";
import type { PhotoService } from "#server/modules/photos/service.ts";
import type { Db } from "#server/platform/database/connection.ts";
import { Prisma } from "#server/platform/database/generated/client/client.ts";
import { columnOf } from "#server/platform/database/rows.ts";
import { ImportError } from "./import-error.ts";
import type { Plan } from "./plan.ts";

/** The fields that hold each list's text. A recipe's steps count as their JSON. */
const TEXTS: Record<ListName, { kind: RecordKind; names: readonly string[] }> = {
  gear: { kind: "GEAR", names: fieldNames(GEAR_FIELDS, { kind: "text" }) },
  recipes: { kind: "RECIPE", names: [...fieldNames(RECIPE_FIELDS, { kind: "text" }), "steps"] },
  bags: { kind: "BAG", names: fieldNames(BAG_FIELDS, { kind: "text" }) },
  entries: { kind: "ENTRY", names: fieldNames(ENTRY_FIELDS, { kind: "text" }) },
};

/** Gives a function that counts each plan in, and throws once there is no room for one. */
export async function measureRoom(
  db: Db,
  photos: PhotoService,
  member: Member,
): Promise<(plan: Plan) => void> {
  const sizes = Object.values(TEXTS).map(({ kind, names }) => {
    const lengths = names.map((name) => `coalesce(octet_length(${columnOf(name)}::text), 0)`);
    return Prisma.sql`
      SELECT ${Prisma.raw(lengths.join(" + "))} AS size FROM ${Prisma.raw(TABLES[kind])}
      WHERE ${sqlOwnedBy(member)}`;
  });
  const [used] = await db.$queryRaw<[{ records: number; textBytes: number }]>`
    SELECT count(*)::int AS records, coalesce(sum(size), 0)::float8 AS "textBytes"
    FROM (${Prisma.join(sizes, " UNION ALL ")}) AS sizes`;
  const quota = await photos.quota(member);
  let photoBytes = 0;

  return (plan) => {
    const records = LISTS.flatMap((list): Incoming[] => plan[list]).filter((one) => !one.isLeftOut);
    const { bags, entries } = plan.amendments;
    if (records.length + bags.length + entries.length === 0) return;
    used.records += records.length;
    for (const list of ["bags", "entries"] as const) {
      for (const { before, after } of plan.amendments[list]) {
        used.textBytes += bytesOf(after, TEXTS[list].names) - bytesOf(before, TEXTS[list].names);
      }
    }
    for (const list of LISTS) {
      for (const { draft } of plan[list]) used.textBytes += bytesOf(draft, TEXTS[list].names);
    }
    if (used.records > DIARY_CAPACITY.records || used.textBytes > DIARY_CAPACITY.textBytes) {
      throw diaryFull();
    }

    // By the sizes that the zip states, before the photos are unpacked.
    for (const { size } of records.flatMap(({ photos = [] }) => photos)) photoBytes += size;
    if (photoBytes > 0 && quota.usedBytes + photoBytes > quota.limitBytes) throw noRoomForPhotos();
  };
}

function bytesOf(draft: object, names: readonly string[]): number {
  return names.reduce((sum, name) => {
    const value: unknown = Reflect.get(draft, name) ?? "";
    return sum + Buffer.byteLength(typeof value === "string" ? value : JSON.stringify(value));
  }, 0);
}

export function noRoomForPhotos(): ImportError {
  return new ImportError("QUOTA_EXCEEDED", "There is no room for this file’s photos.");
}

function diaryFull(): ImportError {
  const { records, textBytes } = DIARY_CAPACITY;
  return new ImportError(
    "DIARY_FULL",
    `A diary holds at most ${records.toLocaleString("en")} records, and ${textBytes / MEGABYTE} MB of text.`,
  );
}
