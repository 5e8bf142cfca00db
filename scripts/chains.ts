/**
 * Rewrites the table of the world's café chains from an unpacked name-suggestion-index package:
 * `npx tsx scripts/chains.ts PATH`.
 */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import type { ChainEntry } from "#server/domain/cafes/brands/chain-entry.ts";
import { signsAmong } from "./chain-signs.ts";

const TABLE = new URL("../server/domain/cafes/brands/world-chains.generated.ts", import.meta.url);
const NAME_KEY = /^(?:brand|name|official_name)(?::[a-z]{2}(?:-Han[st])?)?$/u;
const WORLD = "001";
/** Where the index's codes differ from ours, by which Hong Kong and Macau go by their own. */
const COUNTRY_CODES: Partial<Record<string, string[]>> = { fx: ["FR"], cn: ["CN", "HK", "MO"] };

const category = z.object({
  items: z.array(
    z.object({
      id: z.string(),
      locationSet: z.object({
        include: z.array(z.unknown()),
        exclude: z.array(z.unknown()).default([]),
      }),
      matchNames: z.array(z.string()).default([]),
      tags: z.record(z.string(), z.string()),
    }),
  ),
});
const index = z.object({
  _meta: z.object({ version: z.string() }),
  nsi: z.object({ "brands/amenity/cafe": category, "brands/amenity/fast_food": category }),
});
/** A brand as it is written in some countries. One chain may have several. */
type Item = z.infer<typeof category>["items"][number];

function entryOf(items: readonly Item[]): ChainEntry {
  const names = items.flatMap(({ tags, matchNames }) => [
    ...Object.entries(tags).flatMap(([key, value]) => (NAME_KEY.test(key) ? value : [])),
    ...matchNames,
  ]);
  const firstDrink = items.flatMap(cuisinesOf).find((cuisine) => /coffee|tea$/u.test(cuisine));
  return {
    wikidata: items[0]?.tags["brand:wikidata"],
    ...signsAmong(names),
    ...reachOf(items),
    isTea: firstDrink?.endsWith("tea") ? true : undefined,
  };
}

function cuisinesOf({ tags }: Item): string[] {
  return tags.cuisine?.split(";") ?? [];
}

function reachOf(items: readonly Item[]): Pick<ChainEntry, "only" | "except"> {
  const sets = items.map(({ locationSet: { include, exclude } }) => ({
    isWorldwide: include.includes(WORLD),
    included: include.flatMap(countriesOf),
    // To leave out a region is not to leave out its country.
    excluded: exclude.filter((place) => String(place).length === 2).flatMap(countriesOf),
  }));
  const isServed = (country: string): boolean =>
    sets.some(
      ({ isWorldwide, included, excluded }) =>
        (isWorldwide || included.includes(country)) && !excluded.includes(country),
    );
  const named = [...new Set(sets.flatMap((set) => [...set.included, ...set.excluded]))].sort();
  if (!sets.some(({ isWorldwide }) => isWorldwide)) return { only: named.filter(isServed) };
  const except = named.filter((country) => !isServed(country));
  return except.length > 0 ? { except } : {};
}

/** A region, such as `us-ca.geojson`, stands for its country. Continents and circles are dropped. */
function countriesOf(place: unknown): string[] {
  const code = /^[a-z]{2}(?=-|$)/u.exec(String(place))?.[0];
  return code === undefined ? [] : (COUNTRY_CODES[code] ?? [code.toUpperCase()]);
}

function writeTable(folder: string): void {
  const read = (path: string): string => readFileSync(join(folder, path), "utf8");
  const { _meta, nsi } = index.parse(JSON.parse(read("dist/json/nsi.json")));
  const items = [
    ...nsi["brands/amenity/cafe"].items,
    ...nsi["brands/amenity/fast_food"].items.filter((item) =>
      cuisinesOf(item).includes("coffee_shop"),
    ),
  ];
  const chains = new Map<string, Item[]>();
  for (const item of items) {
    const key = item.tags["brand:wikidata"] ?? item.id;
    chains.set(key, [...(chains.get(key) ?? []), item]);
  }
  const entries = [...chains.values()]
    .map(entryOf)
    .filter(({ wikidata, openings, alone }) => wikidata ?? openings ?? alone);

  writeFileSync(
    TABLE,
    `/*! Written by scripts/chains.ts from name-suggestion-index ${_meta.version}
(https://github.com/osmlab/name-suggestion-index), under this license:

${read("LICENSE.md").trim()}
*/
import type { ChainEntry } from "./chain-entry.ts";

export const WORLD_CHAINS: readonly ChainEntry[] = [
${entries.map((entry) => `  ${JSON.stringify(entry).replace(/"(\w+)":/gu, "$1:")},`).join("\n")}
];
`,
  );
  console.log(`Wrote ${entries.length} chains.`);
}

const [folder] = process.argv.slice(2);
if (folder === undefined) {
  console.error("Give the folder of an unpacked name-suggestion-index package.");
  process.exitCode = 1;
} else {
  writeTable(folder);
}
