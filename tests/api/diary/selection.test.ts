/** A query is compiled from its third run. Its selection must drive the database's query either way. */
import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { scriptOf } from "#tests/support/accounts/access-tokens.ts";
import { picture, withDiary } from "#tests/support/diary/diary.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const site = await sharedSite();
const member = withDiary(await site.member());
const bag = await member.bags.create({ name: "Lot 1", roastDate: "2020-01-01" });
const photo = await member.upload(await picture().jpeg().toBuffer());
const { id } = await member.entries.create({
  title: "Cup",
  methodId: "espresso",
  tasteIds: ["sour"],
  doseGrams: 18,
  rating: 4,
  bagId: bag.id,
  photoIds: [photo.id],
});
const program = await scriptOf(site, member, { scopes: ["DIARY_READ"] });

const IN_PRISMA = /FROM "public"\."(diary_entries|bags|photos)"/g;
const IN_JSON = /FROM (diary_entries|bags|photos) /g;

/** The answer, and the diary's tables that its rows were read from: one name for each reading. */
async function run(client, query: string, variables: object) {
  const [start, end] = [randomUUID(), randomUUID()];
  await client.request(`/healthz?${start}`);
  const { data, errors } = await client.sendText(query, variables);
  expect(errors).toBeUndefined();
  await client.request(`/healthz?${end}`);

  const indexOf = (mark) => site.log().findIndex(({ req }) => req?.url.endsWith(mark));
  await expect.poll(() => indexOf(end)).toBeGreaterThan(0);
  const tables = site
    .log()
    .slice(indexOf(start), indexOf(end))
    // Background jobs look for photos that have no owner, and for imports that have left rows.
    .filter(({ sql }) => sql && !/"user_id" IS NULL|^SELECT "public"\."diary_imports"/.test(sql))
    .flatMap(({ sql }) => [...sql.matchAll(sql.includes("to_json") ? IN_JSON : IN_PRISMA)])
    .map(([, table]) => table);
  return { viewer: data.viewer, tables: tables.sort() };
}

const CUP = `fragment Cup on DiaryEntry {
  title
  beans: bag @include(if: $withBag) { name ... on Bag { age: daysSinceRoast } }
  ...Pictures @include(if: $withPhotos)
}
fragment Pictures on DiaryEntry { pictures: photos { id } }`;

const PLACES = [
  ["a list's nodes", "diaryEntries { nodes { ...Cup } }", (found) => found.nodes[0]],
  ["its edges", "diaryEntries { edges { cup: node { ...Cup } } }", (found) => found.edges[0].cup],
  ["one entry", `diaryEntry(id: "${id}") { ...Cup }`, (found) => found],
  ["advice", "diaryInsights { nextBrew { entry { ...Cup } } }", (found) => found.nextBrew.entry],
  [
    "best recipes",
    "diaryInsights { bestByBag { entry { ...Cup } } }",
    (found) => found.bestByBag[0].entry,
  ],
] as const;

const RUNS = [
  { withBag: true, withPhotos: true },
  { withBag: false, withPhotos: false },
  { withBag: true, withPhotos: false },
  { withBag: false, withPhotos: true },
  { withBag: false, withPhotos: false },
  { withBag: true, withPhotos: true },
];

test.each(PLACES)("in %s, each relation is loaded once, if asked for", async (_, field, cupOf) => {
  for (const [name, client] of Object.entries({ member, program })) {
    const query = `query ${name}($withBag: Boolean!, $withPhotos: Boolean!) {
      viewer { found: ${field} } } ${CUP}`;
    for (const { withBag, withPhotos } of RUNS) {
      const { viewer, tables } = await run(client, query, { withBag, withPhotos });
      expect(cupOf(viewer.found)).toEqual({
        title: "Cup",
        ...(withBag && { beans: { name: "Lot 1", age: bag.daysSinceRoast } }),
        ...(withPhotos && { pictures: [{ id: photo.id }] }),
      });
      expect(tables, name).toEqual(
        [withBag && "bags", "diary_entries", withPhotos && "photos"].filter(Boolean),
      );
    }
  }
});
