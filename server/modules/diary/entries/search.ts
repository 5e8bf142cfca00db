/** Finds entries by what they show: their texts, their choices' names, their bag and their café. */
import {
  METHOD_ALIASES,
  ORIGIN_ALIASES,
  PROCESS_ALIASES,
  TASTE_ALIASES,
  VARIETAL_ALIASES,
} from "#server/domain/diary/aliases.ts";
import { BAG_FIELDS } from "#server/domain/diary/bags.ts";
import { DIARY_METHODS, TASTES } from "#server/domain/diary/entry.ts";
import { namesOfOrigin, patternOf } from "#server/domain/diary/labels.ts";
import { GRIND_NAMES, METHOD_NAMES, TASTE_NAMES } from "#server/domain/diary/names.ts";
import { fieldNames, recordOf } from "#server/domain/field-table.ts";
import { ORIGIN_IDS } from "#server/domain/school/coffees.ts";
import { FLAVORS } from "#server/domain/school/flavors.ts";
import { GRINDS } from "#server/domain/school/recipes.ts";
import { type Term, termsOf } from "#server/domain/search-terms.ts";
import { foldText } from "#server/domain/search-text.ts";
import { wordsOf } from "#server/domain/search-words.ts";
import type { Member } from "#server/modules/access/caller.ts";
import type { ShopService } from "#server/modules/cafes/shops/service.ts";
import { ownedBy } from "#server/modules/diary/fields/own-rows.ts";
import { FLAVOR_NAMES } from "#server/modules/school/flavors/service.ts";
import type { Db } from "#server/platform/database/connection.ts";
import { Prisma } from "#server/platform/database/generated/client/client.ts";

/** A value, with the folded names that find it. */
interface Named<Value> {
  readonly value: Value;
  readonly names: string;
}

const SEARCHED_ON_BAG = fieldNames(BAG_FIELDS, { searched: true });

const METHODS = DIARY_METHODS.map((id) => named(id, Object.values(METHOD_NAMES[id])));
const GRIND_SIZES = GRINDS.map((id) => named(id, Object.values(GRIND_NAMES[id])));
const VERDICTS = TASTES.map((id) =>
  named(id, [...Object.values(TASTE_NAMES[id]), ...TASTE_ALIASES[id]]),
);
const FLAVOR_NOTES = FLAVORS.map(({ id, subcategory }) =>
  named(
    id,
    Object.values(FLAVOR_NAMES).flatMap((all) => [all.flavors[id], all.subcategories[subcategory]]),
  ),
);

/** What a member's own words may say of the beans, so that 水洗 finds "washed", and Ethiopia "Guji". */
const BEAN_WORDS = [
  ...ORIGIN_IDS.map((id) => named(namesOfOrigin(id), ORIGIN_ALIASES[id])),
  ...[...Object.values(PROCESS_ALIASES), ...Object.values(VARIETAL_ALIASES)].map((names) =>
    named(names, names),
  ),
];

/** One condition on `diary_entries` for each word. */
export async function searchConditions(
  db: Db,
  shops: ShopService,
  member: Member,
  search: string,
): Promise<Prisma.Sql[]> {
  const terms = termsOf(wordsOf(search));
  if (terms.length === 0) return [];
  const [bags, cafes] = await Promise.all([bagsOf(db, member), cafesOf(db, shops, member)]);

  return terms.map((term) => {
    const beanWords = valuesFound(BEAN_WORDS, term).flat();
    const methodIds = valuesFound(METHODS, term);
    const methodWords = methodIds.flatMap((id) => METHOD_ALIASES[id]);
    const onBag = orNames(term.pattern, beanWords);
    const bagIds = bags.filter(({ names }) => onBag.test(names)).map(({ value }) => value);
    // An entry that has no method chosen may name one in its texts: "V60" is a pour-over.
    return Prisma.sql`(
      method_id = ANY(${methodIds}::text[])
      OR grind_id = ANY(${valuesFound(GRIND_SIZES, term)}::text[])
      OR taste_ids && ${valuesFound(VERDICTS, term)}::text[]
      OR flavor_ids && ${valuesFound(FLAVOR_NOTES, term)}::text[]
      OR bag_id = ANY(${bagIds}::text[])
      OR shop_id = ANY(${valuesFound(cafes, term)}::text[])
      OR CASE WHEN method_id IS NULL THEN ${textHas(term, [...beanWords, ...methodWords])}
        ELSE ${textHas(term, beanWords)} END)`;
  });
}

async function bagsOf(db: Db, member: Member): Promise<Named<string>[]> {
  const bags = await db.bag.findMany({
    where: ownedBy(member),
    select: { id: true, ...recordOf(SEARCHED_ON_BAG, () => true as const) },
  });
  return bags.map(({ id, ...texts }) => named(id, Object.values(texts)));
}

/** A café that was merged into another shows that one's name. */
async function cafesOf(db: Db, shops: ShopService, member: Member): Promise<Named<string>[]> {
  const visits = await db.diaryEntry.groupBy({
    by: "shopId",
    where: { ...ownedBy(member), shopId: { not: null } },
  });
  return Promise.all(
    visits
      .flatMap(({ shopId }) => shopId ?? [])
      .map(async (id) => named(id, Object.values((await shops.find(id))?.name ?? {}))),
  );
}

function named<Value>(value: Value, names: readonly (string | null)[]): Named<Value> {
  return { value, names: names.map((name) => foldText(name ?? "")).join("\n") };
}

function valuesFound<Value>(list: readonly Named<Value>[], { pattern }: Term): Value[] {
  return list.filter(({ names }) => pattern.test(names)).map(({ value }) => value);
}

/** The `LIKE` only spares most rows the pattern, which costs PostgreSQL up to ten times as much. */
function textHas({ pattern, forms }: Term, names: readonly string[]): Prisma.Sql {
  const parts = new Set([...forms, ...names.map(foldText)].map((part) => part.replaceAll(" ", "")));
  return Prisma.sql`(
    replace(search_text, ' ', '') LIKE ANY(${[...parts].map((part) => `%${part}%`)}::text[])
    AND search_text ~ ${toSql(orNames(pattern, names))})`;
}

function orNames(pattern: RegExp, names: readonly string[]): RegExp {
  return names.length === 0
    ? pattern
    : new RegExp(`${pattern.source}|${patternOf(names).source}`, "u");
}

/**
 * PostgreSQL is many times slower with lookarounds. Ours are all at a match's edges, where taking
 * the neighboring characters into the match finds the same texts.
 */
function toSql({ source }: RegExp): string {
  return source
    .replaceAll(/\(\?<!\[(.+?)\]\)/gu, "(?:^|[^$1])")
    .replaceAll(/\(\?!\[(.+?)\]\)/gu, "(?:[^$1]|$$)")
    .replaceAll("(?<=", "(?:");
}
