import { describe, expect, test } from "vitest";
import { DeleteAccountDocument } from "#tests/operations/accounts.generated.ts";
import {
  ApproveSuggestionDocument,
  ConfirmShopDocument,
  EditShopDocument,
  MergeShopsDocument,
  ReopenShopDocument,
  SettleShopReportDocument,
  SuspendMemberDocument,
} from "#tests/operations/admin.generated.ts";
import {
  AnswerShopDocument,
  OwnAnswersDocument,
  ProposedChangesDocument,
  RecentAnswersDocument,
  ReleaseShopEditsDocument,
  ShopFactsDocument,
  UndoMemberAnswersDocument,
  UndoShopAnswerDocument,
} from "#tests/operations/answers.generated.ts";
import { ReportShopDocument } from "#tests/operations/cafes.generated.ts";
import { OrderedShopsDocument } from "#tests/operations/cities.generated.ts";
import { latestLog, suggest } from "#tests/support/accounts/admin.ts";
import { overpassAnswer, shopsByName } from "#tests/support/cafes/cafes.ts";
import { addressOf, invalid } from "#tests/support/client.ts";
import { sharedSite } from "#tests/support/shared-site.ts";
import { follow } from "#tests/support/cafes/shop-changes.ts";

const site = await sharedSite();
const [admin, ada, ben, cho] = [
  await site.admin(),
  await site.member(),
  await site.member(),
  await site.member(),
];
const visitor = site.visitor();

let count = 0;

/** A café in Paris with these tags, and ways to answer for it and to read it. */
async function cafe(tags = {}) {
  count += 1;
  const place = {
    id: count,
    name: `Essai ${count}x`,
    lon: 2.3 + count * 0.003,
    lat: 48.86,
    ...tags,
  };
  const source = (more = {}) =>
    site.importShops("paris", overpassAnswer("paris", [{ ...place, ...more }]));
  await source();
  const { id } = (await shopsByName(visitor, "paris"))[place.name];
  const details = {
    name: { local: place.name },
    coordinates: { longitude: place.lon, latitude: place.lat },
  };
  return {
    id,
    source,
    answer: (member, input) => member.run(AnswerShopDocument, { input: { shopId: id, ...input } }),
    facts: () => visitor.run(ShopFactsDocument, { id }),
    edit: (more) =>
      admin.run(EditShopDocument, { input: { id, details: { ...details, ...more } } }),
    /** By GET, so that a kept answer would show. */
    async isFound(filter = {}) {
      const address = addressOf(OrderedShopsDocument, {
        cityId: "paris",
        filter: { search: place.name, ...filter },
      });
      return (await (await visitor.request(address)).json()).data.shops.totalCount === 1;
    },
  };
}

test("one answer fills what is unknown, reaches the filters and the feed at once, and can be taken back", async () => {
  const shop = await cafe();
  const filter = {
    features: ["POWER_OUTLETS"],
    priceRanges: ["BUDGET"],
    types: ["SPECIALTY"],
    openAt: "2027-01-23T00:30:00Z",
  };
  const changes = follow(visitor);
  await changes();
  expect(await shop.isFound(filter)).toBe(false);

  const input = {
    present: ["POWER_OUTLETS"],
    absent: ["QUIET"],
    priceRange: "BUDGET",
    specialty: true,
    openingHours: "Fri 6pm-2am",
  };
  await shop.answer(ada, input);
  const answered = await shop.answer(ada, input);
  expect(answered).toMatchObject({
    features: ["POWER_OUTLETS"],
    absentFeatures: ["QUIET"],
    openingHours: "Fr 18:00-02:00",
  });
  expect(answered.answers).toHaveLength(5);
  expect(answered.answers).toContainEqual({
    question: "QUIET",
    value: "NO",
    count: 1,
    isShown: true,
    lastAnsweredAt: expect.stringMatching(/^20/),
  });
  expect(await shop.isFound(filter)).toBe(true);
  expect(await changes()).toMatchObject([{ shopId: shop.id, kind: "UPDATED" }]);

  await shop.answer(ada, { withdrawn: ["POWER_OUTLETS"] });
  expect(await shop.isFound(filter)).toBe(false);
  expect((await ada.run(OwnAnswersDocument, { shopId: shop.id })).shopMark.answers).toHaveLength(4);
  expect((await ben.run(OwnAnswersDocument, { shopId: shop.id })).shopMark.answers).toEqual([]);
});

test("a stated value yields to two members who outnumber the rest, even if they answer at once", async () => {
  const shop = await cafe({ internet_access: "no" });
  const hasWifi = () => shop.isFound({ features: ["WIFI"] });
  await Promise.all([ada, ben].map((member) => shop.answer(member, { present: ["WIFI"] })));
  expect(await hasWifi()).toBe(true);
  await shop.answer(cho, { absent: ["WIFI"] });
  expect(await hasWifi()).toBe(true);
  await shop.answer(admin, { absent: ["WIFI"] });
  expect(await hasWifi()).toBe(false);
});

test("one answer outranks a brand's typical value", async () => {
  const shop = await cafe({ name: "Starbucks Essai" });
  expect(await shop.answer(ada, { absent: ["WIFI"], priceRange: "PREMIUM" })).toMatchObject({
    features: ["POWER_OUTLETS", "WORK_SPACE"],
    priceRange: "PREMIUM",
    typical: ["RATING", "FEATURES"],
  });
});

test("answers that are a year older than the newest no longer count", async () => {
  const shop = await cafe();
  for (const member of [ada, ben]) await shop.answer(member, { present: ["QUIET"] });
  await site.sql(
    "UPDATE shop_answers SET created_at = now() - interval '13 months' WHERE shop_id = $1",
    [shop.id],
  );
  expect(await shop.answer(cho, { absent: ["QUIET"] })).toMatchObject({
    absentFeatures: ["QUIET"],
  });
});

test("an admin's edit outranks members and sources until it is released", async () => {
  const shop = await cafe({ internet_access: "wlan", opening_hours: "24/7" });
  await shop.edit({ absentFeatures: ["WIFI"], openingHours: "Mo 08:00-09:00" });
  for (const member of [ada, ben]) await shop.answer(member, { present: ["WIFI"] });
  expect(await shop.facts()).toMatchObject({
    features: [],
    answers: [{ count: 2, isShown: false }],
  });

  await admin.run(ReleaseShopEditsDocument, {
    input: { id: shop.id, paths: ["features.WIFI", "openingHours"] },
  });
  expect(await shop.facts()).toMatchObject({ features: ["WIFI"], openingHours: "24/7" });
  await shop.source({ opening_hours: "Tu 08:00-09:00" });
  expect(await shop.facts()).toMatchObject({ openingHours: "Tu 08:00-09:00" });
});

test("two members take a café off the map, and an admin can insist that it is there", async () => {
  const shop = await cafe();
  expect(await shop.answer(ada, { stillThere: false })).toMatchObject({ state: "OPERATING" });
  expect(await shop.answer(ben, { stillThere: false })).toMatchObject({ state: "CLOSED" });
  expect(await shop.isFound()).toBe(false);
  const changes = follow(visitor, { cityId: "paris" });
  await changes();
  await admin.run(ReopenShopDocument, { id: shop.id });
  expect(await shop.isFound()).toBe(true);
  expect(await changes()).toMatchObject([{ kind: "UPDATED", shopId: shop.id }]);
});

test("an admin keeps a stored value that members have replaced", async () => {
  const shop = await cafe({ internet_access: "wlan" });
  for (const member of [ada, ben])
    await shop.answer(member, { absent: ["WIFI"], priceRange: "BUDGET" });
  await admin.run(ConfirmShopDocument, { id: shop.id, keptPaths: ["features.WIFI"] });
  expect(await shop.facts()).toMatchObject({ features: ["WIFI"], priceRange: "BUDGET" });
});

test("a member confirms a starter listing by saying that it is still there", async () => {
  const shop = await cafe();
  await site.sql("UPDATE shops SET verified = false WHERE id = $1", [shop.id]);
  expect(await shop.answer(ada, { present: ["WIFI"] })).toMatchObject({ verified: false });
  expect(await shop.answer(ada, { stillThere: true })).toMatchObject({ verified: true });
});

test("an admin undoes one answer or all of a member's, and so does deleting the account", async () => {
  const [vandal, leaver] = [await site.member(), await site.member()];
  const [one, other] = [await cafe({ internet_access: "no" }), await cafe()];
  const before = [await one.facts(), await other.facts()];
  for (const member of [vandal, leaver]) await one.answer(member, { present: ["WIFI"] });
  await other.answer(vandal, { specialty: true });
  await other.answer(vandal, { present: ["QUIET"] });
  await other.answer(leaver, { present: ["STEP_FREE"] });

  const [latest] = (await admin.run(RecentAnswersDocument, { memberId: vandal.id })).admin
    .shopAnswers.nodes;
  await admin.run(UndoShopAnswerDocument, { id: latest.answer.id });
  expect(await other.facts()).toMatchObject({ features: ["STEP_FREE"], type: "SPECIALTY" });
  expect(await admin.run(UndoMemberAnswersDocument, { id: vandal.id })).toEqual({ count: 2 });
  expect(await latestLog(admin)).toMatchObject([{ kind: "ANSWERS_UNDONE" }]);
  expect(await one.isFound({ features: ["WIFI"] })).toBe(false);

  await leaver.run(DeleteAccountDocument, { input: { password: leaver.password } });
  expect([await one.facts(), await other.facts()]).toEqual(before);
  expect(await other.isFound({ features: ["STEP_FREE"] })).toBe(false);
});

test("a merge keeps each member's later answer", async () => {
  const [duplicate, survivor] = [await cafe(), await cafe()];
  await survivor.answer(ada, { present: ["QUIET"] });
  await duplicate.answer(ada, { absent: ["QUIET"], present: ["WIFI"] });
  await admin.run(MergeShopsDocument, {
    input: { duplicateId: duplicate.id, survivorId: survivor.id },
  });
  expect(await survivor.facts()).toMatchObject({ features: ["WIFI"], absentFeatures: ["QUIET"] });
  expect([await duplicate.isFound(), await survivor.isFound({ features: ["WIFI"] })]).toEqual([
    false,
    true,
  ]);
});

test("an answer is refused whole if a part of it is wrong, or its member is suspended", async () => {
  const [shop, member] = [await cafe(), await site.member()];
  for (const openingHours of ["whenever", "", 'Mo 08:00-09:00 "visit my site"', "Mo\u0000"]) {
    expect(await shop.answer(member, { present: ["WIFI"], openingHours })).toEqual(
      invalid("openingHours", "INVALID_HOURS"),
    );
  }
  expect(await shop.answer(member, { present: ["WIFI"], absent: ["WIFI"] })).toEqual(
    invalid("absent", "MISMATCH"),
  );
  await admin.run(SuspendMemberDocument, { input: { id: member.id, reason: "Spam" } });
  expect(await shop.answer(member, { present: ["WIFI"] })).toMatchObject({ code: "SUSPENDED" });
  expect(await shop.facts()).toMatchObject({ answers: [] });
});

test("a tea place is marked, stays so through an older client's edit, and can be left out", async () => {
  const shop = await cafe({ cuisine: "bubble_tea", wheelchair: "yes" });
  await shop.edit({ priceRange: "BUDGET" });
  expect(await shop.facts()).toMatchObject({ servesCoffee: false, features: ["STEP_FREE"] });
  expect([await shop.isFound(), await shop.isFound({ servesCoffee: true })]).toEqual([true, false]);
  await shop.edit({ mainDrink: "COFFEE" });
  expect(await shop.isFound({ servesCoffee: true })).toBe(true);
});

describe("a correction", () => {
  const report = (shopId, correction) =>
    ada.run(ReportShopDocument, { input: { shopId, kind: "CORRECTION", correction } });
  const accept = ({ id }) =>
    admin.outcomeOf(SettleShopReportDocument, { input: { id, accepted: true } });

  test("is accepted without retyping, and no import undoes it", async () => {
    const shop = await cafe();
    const values = {
      name: "Le Juste",
      address: "2 rue Fictive",
      website: "https://juste.example/",
      coordinates: { longitude: 2.301, latitude: 48.861 },
    };
    const made = await report(shop.id, { ...values, openingHours: "Mon-Fri 8am-6pm" });
    const [queued] = (await admin.run(ProposedChangesDocument)).admin.shopReports.nodes;
    expect(queued.changes).toContainEqual({
      field: "openingHours",
      before: null,
      after: "Mo-Fr 08:00-18:00",
    });

    await accept(made);
    await shop.source({ website: "https://other.example" });
    expect(await shop.facts()).toMatchObject({ ...values, openingHours: "Mo-Fr 08:00-18:00" });
  });

  test("is refused if it changes nothing or is wrong, and cannot overwrite a newer name", async () => {
    const shop = await cafe({ name: "Tel Quel" });
    expect(await report(shop.id, { name: "Tel Quel" })).toEqual(invalid("text", "REQUIRED"));
    expect(await report(shop.id, { website: "javascript:alert(1)" })).toEqual(
      invalid("website", "INVALID_URL"),
    );
    const made = await report(shop.id, { name: "Autre" });
    await shop.edit({ name: { local: "Plus Récent" } });
    expect(await accept(made)).toBe("CONFLICT");
  });

  test("is refused if it is not the one that the admin read, or would undo a newer website", async () => {
    const shop = await cafe();
    const { id } = await report(shop.id, { website: "https://new.example/" });
    const input = { id, accepted: true, expectedValues: ["https://read.example/"] };
    expect(await admin.outcomeOf(SettleShopReportDocument, { input })).toBe("CONFLICT");
    await shop.edit({ website: "https://newer.example/" });
    expect(await accept({ id })).toBe("CONFLICT");
  });

  test("in the reader's own script adds a translation, and leaves the original", async () => {
    const shop = await cafe({ name: "架空珈琲" });
    await accept(await report(shop.id, { name: "Kaku Coffee" }));
    expect(await shop.facts()).toMatchObject({ name: "Kaku Coffee" });
    expect(await site.sql("SELECT name FROM shops WHERE id = $1", [shop.id])).toMatchObject([
      { name: { local: "架空珈琲", en: "Kaku Coffee" } },
    ]);
  });

  test("of a local name reaches Japanese readers, whoever makes it", async () => {
    const coordinates = { longitude: 139.7, latitude: 35.66 };
    const { id } = await suggest(ada, {
      cityId: "tokyo",
      name: "誤字珈琲",
      englishAddress: "1 Kaku",
      coordinates,
    });
    const details = (local, ja) => ({ name: { local, ja }, coordinates });
    const { shopId } = await admin.run(ApproveSuggestionDocument, {
      input: { id, details: details("正字珈琲", "誤字珈琲") },
    });
    const names = async () => {
      const { name, ja } = await visitor.run(ShopFactsDocument, { id: shopId });
      return [name, ja];
    };
    expect(await names()).toEqual(["正字珈琲", "正字珈琲"]);
    await admin.run(EditShopDocument, {
      input: { id: shopId, details: details("Seiji Coffee", "正字珈琲") },
    });
    expect(await names()).toEqual(["Seiji Coffee", "Seiji Coffee"]);
    await accept(await report(shopId, { name: "新字珈琲", locale: "JA" }));
    expect(await names()).toEqual(["Seiji Coffee", "新字珈琲"]);
  });
});
