/** What a batch would add to a diary, and change in it. */
import { ENTRY_FIELDS } from "#server/domain/diary/entry.ts";
import type { RecordKind } from "#server/domain/diary/records.ts";
import { checkText } from "#server/domain/validation.ts";
import type { Member } from "#server/modules/access/caller.ts";
import { sqlOwnedBy, TABLES } from "#server/modules/diary/fields/own-rows.ts";
import {
  type Incoming,
  type IncomingEntry,
  warning,
} from "#server/modules/diary/transfer/read/incoming.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import { Prisma } from "#server/platform/database/generated/client/client.ts";
import { isId } from "#server/platform/ids.ts";
import { isVisible } from "./amend/merge.ts";
import { amendBags, amendEntries, type Amendment, type Known, type LinksOf } from "./amend/plan.ts";
import { createTwinFilter, ownedByName } from "./namesakes.ts";
import type { Batch } from "./reader.ts";

export type Key = string | null | undefined;

export interface Plan extends Batch {
  readonly amendments: { readonly bags: Amendment[]; readonly entries: Amendment[] };
  /** How many of the batch's entries the diary has already, and keeps as they are. */
  readonly unchanged: number;
}

/**
 * Gives a function that plans a file's batches, in their order. What the member already has stays as
 * it is, even where the file says otherwise, but for what `amend/plan.ts` finds.
 */
export function createPlanner(db: Tx, member: Member): (batch: Batch) => Promise<Plan> {
  /** For each of the file's keys, the one that the diary has or will have: that, or the former. */
  const storedKeys = { GEAR: new Map<Key, string>(), BAG: new Map<Key, string>() };

  const withoutTwins = createTwinFilter(db, member);

  async function divide<One extends Incoming>(
    kind: RecordKind,
    records: One[],
  ): Promise<{ fresh: One[]; known: Known<One> }> {
    const keysOf = ({ key, former }: One): string[] => [key, former?.key ?? key];
    const ids = await idsByKey(db, kind, sqlOwnedBy(member), [...new Set(records.flatMap(keysOf))]);
    const [fresh, known] = [[] as One[], new Map<string, One>()];
    for (const one of records) {
      const key = keysOf(one).find((each) => ids.has(each)) ?? one.key;
      const id = ids.get(key);
      if (id === undefined) fresh.push(one);
      else known.set(id, one);
      if ((kind === "GEAR" || kind === "BAG") && !one.isLeftOut) storedKeys[kind].set(one.key, key);
    }
    return { fresh, known };
  }

  const linksOf: LinksOf = ({ bagKey, grinderKey, brewerKey }) => ({
    bagId: storedKeys.BAG.get(bagKey) ?? null,
    grinderId: storedKeys.GEAR.get(grinderKey) ?? null,
    brewerId: storedKeys.GEAR.get(brewerKey) ?? null,
  });

  return async (batch) => {
    const gear = await divide("GEAR", batch.gear);
    const owned = await ownedByName(db, member, gear.fresh);
    for (const [key, storedKey] of owned) storedKeys.GEAR.set(key, storedKey);
    const recipes = await divide("RECIPE", batch.recipes);
    const bags = await divide("BAG", batch.bags);
    const entries = await divide("ENTRY", batch.entries);
    const amendments = {
      bags: await amendBags(db, bags.known),
      entries: await amendEntries(db, entries.known, linksOf),
    };
    const linked = (await withoutTwins(entries.fresh)).map((one) => {
      const { bagId, grinderId, brewerId } = linksOf(one);
      return {
        ...one,
        bagKey: bagId ?? one.bagKey,
        grinderKey: grinderId ?? one.grinderKey,
        brewerKey: brewerId ?? one.brewerKey,
      };
    });
    const updated = amendments.entries.filter(({ after }) => isVisible(after));
    return {
      gear: gear.fresh.filter(({ key }) => !owned.has(key)),
      recipes: recipes.fresh,
      bags: bags.fresh,
      entries: await withKnownShops(db, linked),
      skipped: batch.skipped,
      amendments,
      unchanged: batch.entries.length - linked.length - updated.length,
    };
  };
}

/**
 * The rows whose `lastingId` is among the keys. `OFFSET 0` makes the planner go by the key: it takes
 * a diary that is being imported for a small one, and would read all of it for each key.
 */
export async function idsByKey(
  db: Tx,
  kind: RecordKind,
  isOwn: Prisma.Sql,
  keys: readonly string[],
): Promise<Map<string, string>> {
  if (keys.length === 0) return new Map();
  const idWhere = (condition: Prisma.Sql): Prisma.Sql => Prisma.sql`(
    SELECT id FROM (
      SELECT id, user_id, import_id FROM ${Prisma.raw(TABLES[kind])} WHERE ${condition} OFFSET 0
    ) AS keyed WHERE ${isOwn})`;
  const found = await db.$queryRaw<{ key: string; id: string | null }[]>`
    SELECT key, coalesce(
      ${idWhere(Prisma.sql`import_key = key`)},
      ${idWhere(Prisma.sql`id = key AND num_nulls(import_key) = 1`)}) AS id
    FROM json_array_elements_text(${JSON.stringify(keys)}::text::json) AS key`;
  return new Map(found.flatMap(({ key, id }) => (id === null ? [] : [[key, id]])));
}

/** The name of a shop that this site does not have becomes the entry's location. */
async function withKnownShops(db: Tx, entries: IncomingEntry[]): Promise<IncomingEntry[]> {
  const ids = [...new Set(entries.flatMap(({ shop }) => shop?.id ?? []))].filter(isId);
  const shops =
    ids.length > 0
      ? await db.shop.findMany({ where: { id: { in: ids } }, select: { id: true } })
      : [];
  const known = new Set(shops.map(({ id }) => id));

  return entries.map((entry) => {
    const { shop, draft, warnings } = entry;
    if (!shop || known.has(shop.id)) return entry;
    const fits = !checkText(shop.name, ENTRY_FIELDS.location);
    return {
      ...entry,
      shop: null,
      draft: { ...draft, location: draft.location ?? (fits ? shop.name : null) },
      warnings: [...warnings, warning("UNKNOWN_SHOP", "shop", shop.name)],
    };
  });
}
