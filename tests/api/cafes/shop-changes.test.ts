import { join } from "node:path";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { DeleteAccountDocument } from "#tests/operations/accounts.generated.ts";
import {
  CloseShopDocument,
  MergeShopsDocument,
  ReopenShopDocument,
} from "#tests/operations/admin.generated.ts";
import { RateShopDocument, ShopChangesDocument } from "#tests/operations/cafes.generated.ts";
import { comment } from "#tests/support/accounts/admin.ts";
import { overpassAnswer, shopsByName } from "#tests/support/cafes/cafes.ts";
import { sharedSite } from "#tests/support/shared-site.ts";
import { follow } from "#tests/support/cafes/shop-changes.ts";
import { POSTGRES_URL } from "#tests/support/storage.ts";

const NAMES = ["Alpha Fictif", "Bravo Inventé", "Charlie Rêvé", "Delta Supposé", "Écho Imaginaire"];
const cafes = (city, names) =>
  overpassAnswer(
    city,
    names.map((name) => ({ name })),
  );

const site = await sharedSite();
const admin = await site.admin();
await site.importShops("paris", cafes("paris", NAMES));
await site.importShops("london", cafes("london", ["Made-up Beans"]));
const shops = await shopsByName(admin, "paris");
const ids = NAMES.map((name) => shops[name].id);

/** A follower that has seen all there is. */
async function caughtUp(variables = {}) {
  const news = follow(site.visitor(), variables);
  await news();
  return news;
}

const rate = (member, shopId, stars) => member.run(RateShopDocument, { input: { shopId, stars } });
const idsIn = (changes) => changes.map(({ shopId }) => shopId);

test("pages give every shop once, though an import's have one instant, and filters narrow them", async () => {
  const all = await follow(site.visitor(), { first: 2 })();
  expect(idsIn(all.slice(0, 5)).sort()).toEqual(ids.toSorted());
  expect(all.slice(5)).toMatchObject([{ kind: "UPDATED", shop: { name: "Made-up Beans" } }]);

  const [paris, london] = [all[0].changedAt, all[5].changedAt];
  for (const [variables, count] of [
    [{ cityId: "paris" }, 5],
    [{ cityId: "atlantis\0" }, 0],
    [{ since: paris }, 6],
    [{ since: london }, 1],
    [{ since: london, cityId: "paris" }, 0],
    [{ since: "0000-01-01T00:00:00Z" }, 6],
    [{ since: "9999-12-31T23:59:59-23:59" }, 0],
  ] as const) {
    const { totalCount, nodes } = await admin.run(ShopChangesDocument, variables);
    expect([totalCount, nodes.length], JSON.stringify(variables)).toEqual([count, count]);
  }
  for (const key of [null, [1, "a\0", 1], [1e300, "a", 1], [1, "a", -1]]) {
    const after = Buffer.from(JSON.stringify(key)).toString("base64url");
    expect((await admin.send(ShopChangesDocument, { after })).errors[0].extensions.code).toBe(
      "INVALID_INPUT",
    );
  }
});

test("a rating counts when it is given, changed or gone with its member; what readers cannot see does not", async () => {
  const [news, member, [shopId]] = [await caughtUp(), await site.member(), ids];
  for (const stars of [5, 2]) {
    await rate(member, shopId, stars);
    expect(await news()).toMatchObject([{ shopId, kind: "UPDATED", shop: { rating: stars } }]);
  }

  await rate(member, shopId, 2);
  await comment(member, shopId, "No change to the shop");
  await site.importShops("paris", cafes("paris", NAMES));
  expect(await news()).toEqual([]);

  await member.run(DeleteAccountDocument, { input: { password: member.password } });
  expect(await news()).toMatchObject([{ shopId, shop: { rating: null } }]);
});

test("closing, reopening and merging are told, and a merge of the survivor is told again", async () => {
  const [news, [, , a, b, c]] = [await caughtUp(), ids];
  const byShop = async () => Object.fromEntries((await news()).map((one) => [one.shopId, one]));

  await admin.outcomeOf(CloseShopDocument, { id: a });
  expect(await news()).toMatchObject([{ shopId: a, kind: "CLOSED", shop: { name: NAMES[2] } }]);
  await admin.outcomeOf(ReopenShopDocument, { id: a });
  await rate(admin, a, 3);
  expect(await news()).toMatchObject([{ shopId: a, kind: "UPDATED" }]);

  await admin.run(MergeShopsDocument, { input: { duplicateId: a, survivorId: b } });
  expect(await byShop()).toMatchObject({
    [a]: { kind: "MERGED", mergedIntoId: b, shop: null },
    [b]: { kind: "UPDATED", mergedIntoId: null, shop: { rating: 3 } },
  });
  await admin.run(MergeShopsDocument, { input: { duplicateId: b, survivorId: c } });
  expect(await byShop()).toMatchObject({ [a]: { mergedIntoId: c }, [b]: { mergedIntoId: c } });
});

test("a cursor survives a restore unless the restore undoes what its reader saw", async () => {
  const backup = join(site.storage.folder, "site.zip");
  await rate(admin, ids[0], 1);
  const [before, after] = [await caughtUp(), await caughtUp()];
  await site.command(["backup", backup]);
  await rate(admin, ids[0], 5);
  expect(await after()).toHaveLength(1);

  expect((await site.command(["restore", backup, "--force"])).code).toBe(0);
  expect(await before()).toEqual([]);
  await rate(admin, ids[1], 4);
  expect(idsIn(await before())).toEqual([ids[1]]);
  await expect(after()).rejects.toThrow("CONFLICT");
});

// The embedded database runs one transaction at a time.
test.runIf(POSTGRES_URL)("no change is missed, whatever the order of the commits", async () => {
  const [slow, quick] = [0, 1].map(() => new pg.Client(site.env.DATABASE_URL));
  for (const client of [slow, quick]) {
    await client.connect();
    onTestFinished(() => client.end());
  }
  const edit = (client, id) =>
    client.query("UPDATE shops SET longitude = longitude + 0.00001 WHERE id = $1", [id]);
  const news = await caughtUp();

  // A long transaction holds nobody up, and its change comes after those that overtook it.
  await slow.query("BEGIN");
  await edit(slow, ids[0]);
  await rate(admin, ids[1], 2);
  expect(idsIn(await news())).toEqual([ids[1]]);
  await slow.query("COMMIT");
  expect(idsIn(await news())).toEqual([ids[0]]);

  // One that has been dated, and has yet to finish its commit, cannot be overtaken.
  await slow.query("BEGIN; SET CONSTRAINTS ALL IMMEDIATE");
  await edit(slow, ids[0]);
  const waiting = edit(quick, ids[1]);
  const blocked =
    "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'";
  await expect.poll(() => site.sql(blocked)).toHaveLength(1);
  expect(await news()).toEqual([]);
  await slow.query("COMMIT");
  await waiting;
  expect(idsIn(await news())).toEqual([ids[0], ids[1]]);

  // Nor does a clock that has stepped back hide one.
  await site.sql("INSERT INTO shop_revisions VALUES (now() + interval '1 hour')");
  for (const id of [ids[1], ids[0]]) {
    await edit(quick, id);
    const [{ shopId, changedAt }] = await news();
    expect([shopId, Date.parse(changedAt) > Date.now()]).toEqual([id, true]);
  }
});
