import DataLoader from "dataloader";
import { tidied, valuesOf } from "#server/domain/diary/fields.ts";
import { checkGear, GEAR_FIELDS, type GearDraft } from "#server/domain/diary/gear.ts";
import { fieldErrorsOf } from "#server/domain/validation.ts";
import { SQL_IN_A_DIARY } from "#server/modules/diary/fields/own-rows.ts";
import { loseLinks } from "#server/modules/diary/records/lost-links.ts";
import { createRecordService, type RecordService } from "#server/modules/diary/records/service.ts";
import type { Db } from "#server/platform/database/connection.ts";
import { type Gear, Prisma } from "#server/platform/database/generated/client/client.ts";
import type { Platform } from "#server/platform/platform.ts";

export interface GearService extends RecordService<Gear, GearDraft> {
  /** The grinder's setting in the latest entry that has this gear and a setting. */
  lastSetting: (gear: Gear) => Promise<string | null>;
}

export function createGearService(platform: Platform): GearService {
  const records = createRecordService<Gear, GearDraft>(platform, {
    model: "gear",
    check: checkGear,
    columnsOf: (draft) => tidied(GEAR_FIELDS, draft),
    draftOf: (gear) => valuesOf(GEAR_FIELDS, gear),
    checkStored: (_tx, _member, { kind }, gear) =>
      Promise.resolve(
        fieldErrorsOf({ kind: gear && gear.kind !== kind ? "UNKNOWN_VALUE" : undefined }),
      ),
    beforeRemove: (tx, gear) =>
      loseLinks(tx, gear.kind === "GRINDER" ? "grinderId" : "brewerId", gear),
  });
  const settings = new DataLoader((gear: readonly Gear[]) => lastSettings(platform.db, gear), {
    cache: false,
  });
  return { ...records, lastSetting: (gear) => settings.load(gear) };
}

async function lastSettings(db: Db, gear: readonly Gear[]): Promise<(string | null)[]> {
  const latestWith = (column: "grinder_id" | "brewer_id"): Prisma.Sql => Prisma.sql`(
    SELECT grinder_setting FROM diary_entries
    WHERE ${Prisma.raw(column)} = gear AND user_id = owner AND grinder_setting IS NOT NULL
      AND ${SQL_IN_A_DIARY}
    ORDER BY brewed_at DESC, id DESC LIMIT 1)`;
  const rows = await db.$queryRaw<{ setting: string | null }[]>`
    SELECT coalesce(${latestWith("grinder_id")}, ${latestWith("brewer_id")}) AS setting
    FROM unnest(${gear.map(({ id }) => id)}::text[], ${gear.map(({ userId }) => userId)}::text[])
      WITH ORDINALITY AS asked (gear, owner, place)
    ORDER BY place`;
  return rows.map(({ setting }) => setting);
}
