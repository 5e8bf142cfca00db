import { expect, test } from "vitest";
import { OriginDocument, OriginsDocument } from "#tests/operations/school.generated.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const visitor = (await sharedSite()).visitor();

test("origins are served in four languages", async () => {
  const inEach = (read) => Promise.all(["EN", "FR", "ZH", "JA"].map(read));
  const origin = (id, locale?) => visitor.run(OriginDocument, { id, locale });

  expect(await origin("ethiopia")).toMatchObject({ flagCode: "ET", country: "Ethiopia" });
  const countries = await inEach(async (locale) => (await origin("ethiopia", locale)).country);
  expect(countries).toEqual(["Ethiopia", "Éthiopie", "衣索比亞", "エチオピア"]);
  expect(await origin("constructor")).toBeNull();

  const lists = await inEach((locale) => visitor.run(OriginsDocument, { locale }));
  expect(lists[0]).toHaveLength(7);
  for (const index of lists[0].keys()) {
    expect(new Set(lists.map((origins) => origins[index].description)).size).toBe(4);
  }
});
