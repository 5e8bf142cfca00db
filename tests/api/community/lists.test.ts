import { gpx } from "@tmcw/togeojson";
import { DOMParser } from "@xmldom/xmldom";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DeleteAccountDocument } from "#tests/operations/accounts.generated.ts";
import {
  CloseShopDocument,
  MergeShopsDocument,
  SuspendMemberDocument,
} from "#tests/operations/admin.generated.ts";
import { SavedShopsDocument, SaveShopDocument } from "#tests/operations/cafes.generated.ts";
import { ListItemsPageDocument, SharedListDocument } from "#tests/operations/lists.generated.ts";
import { overpassAnswer, shopsByName } from "#tests/support/cafes/cafes.ts";
import { invalid } from "#tests/support/client.ts";
import { unzipped } from "#tests/support/diary/files.ts";
import { listsOf } from "#tests/support/community/lists.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const site = await sharedSite();
const NAMES = ["Alpha", "Bravo", "Charlie", "Delta", "Twin", "Double", "Gone"];
const filler = Array.from({ length: 200 }, (_, n) => ({
  name: `Fictif ${n}`,
  lon: -0.2 + n / 2000,
}));
await site.importShops(
  "paris",
  overpassAnswer(
    "paris",
    NAMES.map((name) => ({ name })),
  ),
);
await site.importShops(
  "tokyo",
  "name,name:ja,address,lat,lon\nKakuu,架空珈琲,1-2-3 Nowhere,35.68,139.76\n",
);
const [admin, visitor] = [await site.admin(), site.visitor()];
const shops = { ...(await shopsByName(admin, "paris")), ...(await shopsByName(admin, "tokyo")) };
const id = (name) => shops[name].id;

async function owner() {
  const member = await site.member("Ada Fictive");
  return { ...member, lists: listsOf(member) };
}

const namesIn = (list) => list.items.nodes.map(({ shop }) => shop.name);
const keyIn = ({ path }) => path.split("/").at(-1);
const save = (member, name, saved = true) =>
  member.run(SaveShopDocument, { input: { shopId: id(name), saved } });

/** Whether the API and both files give a list out at this key. They must agree. */
async function opens(key, client = visitor) {
  const answers = [(await client.run(SharedListDocument, { id: key })) !== null];
  for (const format of ["gpx", "kml"]) {
    answers.push((await client.request(`/data/lists/${key}.${format}`)).status === 200);
  }
  expect(new Set(answers).size).toBe(1);
  return answers[0];
}

test("a list keeps cafés of several cities once each, in order, with their notes", async () => {
  const { lists } = await owner();
  const list = await lists.make({ name: " Mes adresses ", notes: "Pour un dimanche pluvieux" }, [
    [id("Kakuu"), "窓際の席がおすすめです"],
    [id("Alpha")],
    [id("Bravo")],
    [id("Alpha")],
  ]);
  expect(list).toMatchObject({
    name: "Mes adresses",
    language: "fr",
    visibility: "PRIVATE",
    shopCount: 3,
    cities: [{ id: "paris" }, { id: "tokyo" }],
    items: { nodes: [{ note: "窓際の席がおすすめです", language: "ja" }, { note: null }, {}] },
  });
  expect(namesIn(list)).toEqual(["Kakuu", "Alpha", "Bravo"]);

  await lists.add(list.id, id("Alpha"), false);
  expect(namesIn(await lists.read(list.id))).toEqual(["Kakuu", "Bravo"]);
  expect(await lists.remove(list.id)).toBe("Deleted");
  expect(await lists.all()).toEqual([]);
});

test("any moves give the order that they ask for, also when repeated, and it pages", async () => {
  const { lists, run } = await owner();
  const stops = NAMES.slice(0, 5).map((name): [string] => [id(name)]);
  const list = await lists.make({ name: "Walk" }, stops);
  // It leaves a gap among the positions.
  await lists.add(list.id, id("Bravo"), false);
  const itemIds = async () => (await lists.read(list.id)).items.nodes.map((item) => item.id);

  let order = await itemIds();
  const moves = fc.tuple(fc.nat(3), fc.integer({ min: -1, max: 3 }));
  for (const [from, after] of fc.sample(moves, { seed: 17, numRuns: 16 })) {
    const [moved, afterId] = [order[from], order[after]];
    await lists.move(moved, afterId);
    if (from % 2) await lists.move(moved, afterId);
    if (moved !== afterId) {
      const others = order.filter((other) => other !== moved);
      order = others.toSpliced(others.indexOf(afterId) + 1, 0, moved);
    }
    expect(await itemIds()).toEqual(order);
  }

  const page = async (after?) =>
    (await run(ListItemsPageDocument, { first: 2, after })).shopLists[0].items;
  const { nodes } = await page((await page()).pageInfo.endCursor);
  expect(nodes.map(({ row }) => row)).toEqual(order.slice(2));
});

test("a retry makes no second list and undoes no edit, and a stale edit is refused", async () => {
  const { lists } = await owner();
  const input = { name: "Frist", visibility: "PUBLIC", shopId: id("Alpha"), idempotencyKey: "k" };
  const [list] = await Promise.all([lists.create(input), lists.create(input)]);
  expect(await lists.create({ ...input, name: "First" })).toMatchObject({ name: "First" });
  await lists.update(list.id, { visibility: "PRIVATE", expectedRevision: 1 });
  await lists.create(input);
  expect(await lists.all()).toMatchObject([{ name: "First", visibility: "PRIVATE", shopCount: 1 }]);
  expect((await lists.update(list.id, { name: "X", expectedRevision: 1 })).code).toBe("CONFLICT");

  const [item] = list.items.nodes;
  expect(await lists.note(item.id, "One", 1)).toMatchObject({ note: "One", revision: 2 });
  expect((await lists.note(item.id, "Two", 1)).code).toBe("CONFLICT");
  expect(await lists.note(item.id, " ", 2)).toMatchObject({ note: null, language: null });
});

test("texts, lists and their cafés have limits, and saved cafés have none", async () => {
  const member = await owner();
  const { lists } = member;
  expect(await lists.create({ name: " " })).toEqual(invalid("name", "REQUIRED"));
  expect(await lists.create({ name: "珈".repeat(81) })).toEqual(invalid("name", "TOO_LONG"));
  const list = await lists.create({ name: "😀".repeat(80), shopId: id("Alpha") });
  expect(await lists.update(list.id, { name: null })).toEqual(invalid("name", "REQUIRED"));
  expect(await lists.update(list.id, { notes: "a\0" })).toEqual(
    invalid("notes", "INVALID_CHARACTERS"),
  );
  expect(await lists.note(list.items.nodes[0].id, "x".repeat(501))).toEqual(
    invalid("note", "TOO_LONG"),
  );

  await site.importShops("london", overpassAnswer("london", filler));
  await save(member, "Alpha");
  await site.sql(
    `INSERT INTO shop_list_items (id, list_id, shop_id, position)
     SELECT gen_random_uuid(), list.id, shops.id, 1 + row_number() OVER ()
     FROM shop_lists list, shops WHERE user_id = $1 AND city_id = 'london'`,
    [member.id],
  );
  await site.sql(
    `INSERT INTO shop_lists (id, user_id, name, language)
     SELECT gen_random_uuid(), $1, 'List', 'en' FROM generate_series(1, 98)`,
    [member.id],
  );
  expect((await lists.add(list.id, id("Bravo"))).code).toBe("FORBIDDEN");
  expect((await save(member, "Bravo")).__typename).toBe("ShopMark");
  expect((await member.run(SavedShopsDocument)).savedShops.totalCount).toBe(202);
  expect(await lists.create({ name: "The hundredth" })).toHaveProperty("id");
  expect((await lists.create({ name: "One more" })).code).toBe("FORBIDDEN");
});

test("saved cafés are the first list: translated until renamed, private, and there to stay", async () => {
  const member = await owner();
  const { lists } = member;
  await lists.create({ name: "Earlier" });
  await Promise.all([save(member, "Alpha"), save(member, "Alpha")]);
  await save(member, "Bravo");
  await lists.create({ name: "Later", shopId: id("Delta") });
  const [saved, ...others] = await lists.all("FR");
  expect([saved, ...others].map(({ name }) => name)).toEqual([
    "Cafés enregistrés",
    "Later",
    "Earlier",
  ]);
  expect(namesIn(saved)).toEqual(["Bravo", "Alpha"]);

  expect((await lists.add(saved.id, id("Charlie"))).saved).toBe(true);
  await lists.move(saved.items.nodes[1].id);
  const { nodes } = (await member.run(SavedShopsDocument)).savedShops;
  expect(nodes).toEqual(["Charlie", "Bravo", "Alpha"].map((name) => ({ id: id(name) })));
  await save(member, "Delta", false);
  expect((await lists.read(others[0].id)).shopCount).toBe(1);

  await lists.update(saved.id, { name: "To try" });
  expect((await lists.read(saved.id, "JA")).name).toBe("To try");
  await lists.update(saved.id, { name: null });
  expect((await lists.read(saved.id, "JA")).name).toBe("保存したカフェ");
  expect((await lists.update(saved.id, { visibility: "LINK" })).code).toBe("FORBIDDEN");
  expect(await lists.remove(saved.id)).toBe("FORBIDDEN");
});

describe("who may see a list", () => {
  test("a link is not its id, and ends for good when the list is made private", async () => {
    const { lists, request } = await owner();
    const list = await lists.create({ name: "Secret" });
    const share = (visibility) => lists.update(list.id, { visibility });
    expect(await opens(list.id)).toBe(false);
    expect(await opens(list.id, admin)).toBe(false);
    expect((await request(list.gpx)).status).toBe(200);

    const { publishedAt } = await share("PUBLIC");
    expect(await opens(list.id)).toBe(true);
    const first = keyIn(await share("LINK"));
    expect([await opens(list.id), await opens(first)]).toEqual([false, true]);
    expect(keyIn(await lists.update(list.id, { name: "Renamed" }))).toBe(first);

    await share("PRIVATE");
    expect(await opens(first)).toBe(false);
    const second = keyIn(await share("LINK"));
    expect([await opens(first), await opens(second)]).toEqual([false, true]);
    expect(await share("PUBLIC")).toMatchObject({ publishedAt, path: `/list/${list.id}` });
    expect(await opens(second)).toBe(true);
    await share("LINK");
    expect(await opens(second)).toBe(false);
  });

  test("a hidden list is its owner's alone, whatever they then choose", async () => {
    const { lists, request } = await owner();
    const list = await lists.create({ name: "Spam", visibility: "LINK" });
    await site.sql("UPDATE shop_lists SET hidden_at = now() WHERE id = $1", [list.id]);
    expect(await opens(keyIn(list))).toBe(false);
    for (const visibility of ["PRIVATE", "PUBLIC", "LINK"]) {
      const changed = await lists.update(list.id, { visibility });
      expect(changed.isHidden).toBe(true);
      expect(await opens(keyIn(changed))).toBe(false);
      expect((await request(changed.kml)).status).toBe(200);
    }
  });

  test("nobody else can read it as their own, or change it", async () => {
    const [{ lists }, { lists: others }] = [await owner(), await owner()];
    const list = await lists.make({ name: "Mine", visibility: "PUBLIC" }, [[id("Alpha"), "Hi"]]);
    const theirs = await others.create({ name: "Theirs", shopId: id("Alpha") });
    const [item] = list.items.nodes;
    expect(await others.read(list.id)).toBeNull();
    expect([
      (await others.update(list.id, { name: "X" })).code,
      (await others.add(list.id, id("Alpha"), false)).code,
      (await others.note(item.id, "X")).code,
      await others.move(item.id),
      await others.move(theirs.items.nodes[0].id, item.id),
      await others.remove(list.id),
      await others.remove("a\0b"),
    ]).toEqual(Array(7).fill("NOT_FOUND"));
    expect(await opens("a%00b")).toBe(false);
    expect(await lists.read(list.id)).toEqual(list);
  });

  test("a suspended member publishes nothing, but can withdraw and keep private lists", async () => {
    const { lists, ...member } = await owner();
    const list = await lists.make({ name: "A", visibility: "PUBLIC" }, [
      [id("Alpha")],
      [id("Bravo")],
    ]);
    await admin.run(SuspendMemberDocument, { input: { id: member.id, reason: "Spam" } });
    expect([
      (await lists.create({ name: "B", visibility: "LINK" })).code,
      (await lists.update(list.id, { notes: "Buy" })).code,
      (await lists.add(list.id, id("Delta"))).code,
      (await lists.note(list.items.nodes[0].id, "Buy")).code,
    ]).toEqual(Array(4).fill("SUSPENDED"));

    await lists.add(list.id, id("Bravo"), false);
    await lists.update(list.id, { visibility: "PRIVATE" });
    await lists.add(list.id, id("Delta"));
    expect(namesIn(await lists.read(list.id))).toEqual(["Alpha", "Delta"]);
    expect((await lists.update(list.id, { visibility: "PUBLIC" })).code).toBe("SUSPENDED");
  });

  test("it is in its owner's download, and goes with their account", async () => {
    const { lists, ...member } = await owner();
    const list = await lists.make({ name: "Mine", visibility: "LINK" }, [[id("Alpha"), "Quiet"]]);
    const zip = Buffer.from(await (await member.request("/api/account/export")).arrayBuffer());
    const account = String((await unzipped(zip))["account.json"]);
    expect(JSON.parse(account)).toMatchObject({
      savedShops: [],
      shopLists: [{ name: "Mine", items: [{ shop: { id: id("Alpha") }, note: "Quiet" }] }],
    });
    expect(account).not.toContain(keyIn(list));

    const setLeaving = (leaving) =>
      site.sql("UPDATE users SET leaving = $2 WHERE id = $1", [member.id, leaving]);
    await setLeaving(true);
    expect(await opens(keyIn(list))).toBe(false);
    await setLeaving(false);
    await member.run(DeleteAccountDocument, { input: { password: member.password } });
    expect(await site.sql("SELECT FROM shop_list_items WHERE list_id = $1", [list.id])).toEqual([]);
  });
});

test("a merge of cafés doubles no item and loses no note", async () => {
  const { lists } = await owner();
  const [survivorId, duplicateId] = [id("Twin"), id("Double")];
  const cases = [
    [["Kept", "Lost"], "Kept\n\nLost"],
    [[undefined, "Lost"], "Lost"],
    [["Same", "Same"], "Same"],
    [["Kept", undefined], "Kept"],
  ] as const;
  for (const [[kept, lost]] of cases) {
    await lists.make({ name: "Both" }, [
      [duplicateId, lost],
      [survivorId, kept],
    ]);
  }
  await lists.make({ name: "One" }, [[duplicateId, "Alone"]]);
  await admin.run(MergeShopsDocument, { input: { duplicateId, survivorId } });

  expect((await lists.all()).toReversed().map(({ items }) => items.nodes)).toMatchObject(
    [...cases.map(([, note]) => note), "Alone"].map((note) => [{ note, shop: { name: "Twin" } }]),
  );
});

test("a file is in the reader's language, marks a closed café, and is never stored", async () => {
  const { lists } = await owner();
  const list = await lists.make({ name: '../東京 "散歩"; x', visibility: "PUBLIC" }, [
    [id("Kakuu"), "Quiet"],
    [id("Gone")],
  ]);
  await admin.run(CloseShopDocument, { id: id("Gone") });
  const { gpx: url, items } = await lists.read(list.id, "JA");
  expect(items.nodes[1].shop.state).toBe("CLOSED");

  const response = await visitor.request(url);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "cache-control": "no-store",
    "content-type": "application/gpx+xml; charset=utf-8",
    "content-disposition": `attachment; filename="list.gpx"; filename*=UTF-8''${encodeURIComponent("東京-散歩-x.gpx")}`,
  });
  const xml = await response.text();
  expect(xml).toContain("© OpenStreetMap contributors");
  expect(gpx(new DOMParser().parseFromString(xml, "text/xml")).features).toMatchObject([
    {
      geometry: { coordinates: [139.76, 35.68] },
      properties: { name: "架空珈琲", cmt: "1-2-3 Nowhere", desc: "Quiet\n\n1-2-3 Nowhere" },
    },
    { properties: { name: "Gone (閉店)" } },
  ]);
});
