import { expect, test } from "vitest";
import { EditShopDocument, MergeShopsDocument } from "#tests/operations/admin.generated.ts";
import {
  AnswerShopDocument,
  ReleaseShopEditsDocument,
} from "#tests/operations/answers.generated.ts";
import { ShopSourcesDocument } from "#tests/operations/shop-imports.generated.ts";
import { overpassAnswer, shopsByName } from "#tests/support/cafes/cafes.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const site = await sharedSite();
const admin = await site.admin();
const members = [await site.member(), await site.member()];

const WRITTEN = "Mon-Fri 8am-6pm";
const READING = "Mo-Fr 08:00-18:00";
const OSM = { source: "OPENSTREETMAP", date: "2026-01-15" };
const OLD_HOURS = { source: "IMPORT", date: "2012-03-07", paths: ["openingHours"] };
const TODAY = expect.stringMatching(/^\d{4}-/);

const read = (id: string) => admin.run(ShopSourcesDocument, { id });
const idOf = async (name: string) => (await shopsByName(admin, "paris"))[name].id;
const list = (name, lat, more = "") =>
  `id,name,lat,lon,date,hours,status\nX${lat},${name},${lat},2.35,2012-03-07,${WRITTEN},${more}`;

/** From OpenStreetMap, with the hours of an old list. */
async function cafe(name: string, lat: number) {
  await site.importShops(
    "paris",
    overpassAnswer("paris", [{ id: Math.round(lat * 100), name, lat, lon: 2.35 }]),
  );
  const outcome = await site.importShops("paris", list(`Café ${name}`, lat));
  return { id: await idOf(name), outcome };
}

test("each value has its source, in the API and on the page, and hours their written text", async () => {
  const { id, outcome } = await cafe("Fictif", 48.83);
  expect(outcome.passedOver.values).toEqual([
    {
      shopId: id,
      name: "Fictif",
      field: "name.local",
      before: "Fictif",
      after: "Café Fictif",
      reason: "NEWER",
    },
  ]);
  expect(await read(id)).toMatchObject({
    source: OSM.source,
    sourceDate: OSM.date,
    openingHours: READING,
    writtenHours: WRITTEN,
    sources: [{ ...OSM, paths: ["name.local", "coordinates"] }, OLD_HOURS],
  });
  const page = await (await site.visitor().request(`/shop/${id}`)).text();
  expect(page).toContain("Hours: an imported list, as of March 7, 2012.");
  expect(page).toContain(`As written: ${WRITTEN}`);
});

test("an admin's hours replace the written ones, until they are released", async () => {
  const { id } = await cafe("Retouché", 48.84);
  const details = {
    name: { local: "Retouché" },
    coordinates: { longitude: 2.35, latitude: 48.84 },
    openingHours: "24/7",
  };
  await admin.run(EditShopDocument, { input: { id, details } });
  expect(await read(id)).toMatchObject({
    writtenHours: null,
    sources: [{ source: "ADMIN", date: TODAY, paths: ["openingHours"] }, OSM],
  });
  const { passedOver } = await site.importShops("paris", list("Retouché", 48.84));
  expect(passedOver.values).toMatchObject([{ before: "24/7", after: READING, reason: "EDITED" }]);

  await admin.run(ReleaseShopEditsDocument, { input: { id, paths: ["openingHours"] } });
  expect(await read(id)).toMatchObject({ writtenHours: WRITTEN, sources: [OSM, OLD_HOURS] });
});

test("so do members' hours", async () => {
  const { id: shopId } = await cafe("Répondu", 48.85);
  for (const member of members)
    await member.run(AnswerShopDocument, { input: { shopId, openingHours: "24/7" } });
  expect(await read(shopId)).toMatchObject({
    writtenHours: null,
    sources: [{ source: "ANSWERS", date: TODAY, paths: ["openingHours"] }, OSM],
  });
});

test("a merge keeps the sources of what it takes", async () => {
  await site.importShops("paris", overpassAnswer("paris", [{ id: 9, name: "Survivant" }]));
  await site.importShops("paris", list("Doublon", 48.87));
  const [survivorId, duplicateId] = [await idOf("Survivant"), await idOf("Doublon")];
  await admin.run(MergeShopsDocument, { input: { survivorId, duplicateId } });
  expect(await read(survivorId)).toMatchObject({
    writtenHours: WRITTEN,
    sources: [OSM, OLD_HOURS],
  });
});

test("members' word that a café is there is weighed against the date of its closure", async () => {
  const { id: shopId } = await cafe("Fermé", 48.88);
  for (const member of members)
    await member.run(AnswerShopDocument, { input: { shopId, stillThere: true } });
  await site.sql("UPDATE shop_answers SET created_at = '2026-02-01Z' WHERE shop_id = $1", [shopId]);
  await site.importShops(
    "paris",
    list("Fermé", 48.88, "closed").replace("2012-03-07", "2026-03-01"),
  );
  expect(await read(shopId)).toMatchObject({ state: "CLOSED", sourceDate: OSM.date });
});
