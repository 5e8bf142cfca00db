import { describe, expect, test } from "vitest";
import {
  ApproveSuggestionDocument,
  CloseShopDocument,
  EditShopDocument,
  HideCommentDocument,
  MergeShopsDocument,
  RejectSuggestionDocument,
  ReopenShopDocument,
} from "#tests/operations/admin.generated.ts";
import { RateShopDocument, ReportShopDocument } from "#tests/operations/cafes.generated.ts";
import { PostCommentDocument } from "#tests/operations/comments.generated.ts";
import { InsightsDocument } from "#tests/operations/diary.generated.ts";
import {
  SaveNewsletterIssueDocument,
  SendNewsletterIssueDocument,
} from "#tests/operations/newsletter.generated.ts";
import {
  IssueRevisionDocument,
  LoggedChangesDocument,
  RevisionsDocument,
  ShopRevisionDocument,
} from "#tests/operations/writes.generated.ts";
import { suggest } from "#tests/support/accounts/admin.ts";
import { overpassAnswer, shopsByName } from "#tests/support/cafes/cafes.ts";
import { invalid } from "#tests/support/client.ts";
import { commentsOf } from "#tests/support/community/comments.ts";
import { withDiary } from "#tests/support/diary/diary.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const site = await sharedSite();
const [admin, colleague] = [await site.admin(), await site.admin()];
const member = withDiary(await site.member());
const cafes = Array.from({ length: 10 }, (_, i) => ({ name: `Fictif ${i}` }));
await site.importShops("paris", overpassAnswer("paris", cafes));
const shopIds = Object.values(await shopsByName(member, "paris")).map(({ id }) => id);
const shopId = shopIds.pop();

const editions = (subject) => [{ locale: "EN", subject, markdown: "News" }];
const post = (text, idempotencyKey, client = member) =>
  client.run(PostCommentDocument, { input: { shopId, text, idempotencyKey } });

/** For each thing that can be created: its table, the column that `text` goes to, and its mutation. */
const CREATIONS = [
  ["comments", "text", (client, text, key) => post(text, key, client)],
  [
    "bags",
    "name",
    (client, name, idempotencyKey) => withDiary(client).bags.create({ name, idempotencyKey }),
  ],
  [
    "shop_suggestions",
    "name",
    (client, name, idempotencyKey) => suggest(client, { name, idempotencyKey }),
  ],
  [
    "shop_reports",
    "text",
    (client, text, idempotencyKey) =>
      client.run(ReportShopDocument, {
        input: { shopId, kind: "CORRECTION", text, idempotencyKey },
      }),
  ],
  [
    "newsletter_issues",
    "editions->0->>'subject'",
    (client, subject, idempotencyKey) =>
      client.run(SaveNewsletterIssueDocument, {
        input: { editions: editions(subject), idempotencyKey },
      }),
  ],
] as const;

describe.each(CREATIONS)("a key for %s", (table, column, create) => {
  const stored = async (key) =>
    (await site.sql(`SELECT ${column} AS text FROM ${table} WHERE idempotency_key = '${key}'`)).map(
      ({ text }) => text,
    );

  test("makes one of several sent at once, which a retry can correct", async () => {
    const key = crypto.randomUUID();
    const answers = await Promise.all([1, 2, 3].map(() => create(admin, "Frist", key)));
    const [{ id }] = answers;
    expect(answers.map((answer) => answer.id)).toEqual([expect.any(String), id, id]);
    expect((await create(admin, "First", key)).id).toBe(id);
    expect(await stored(key)).toEqual(["First"]);
  });

  test("is optional, and has a limit", async () => {
    const [one, other] = [await create(admin, "Twice", null), await create(admin, "Twice", " ")];
    expect(one.id).not.toBe(other.id);
    expect(await create(admin, "Long", "k".repeat(201))).toMatchObject(
      invalid("idempotencyKey", "TOO_LONG"),
    );
  });

  // A newsletter belongs to all the admins.
  test.skipIf(table === "newsletter_issues")("is its member's alone", async () => {
    const key = crypto.randomUUID();
    await create(admin, "Mine", key);
    await create(colleague, "Theirs", key);
    expect((await stored(key)).sort()).toEqual(["Mine", "Theirs"]);
  });
});

describe("a retry that comes too late", () => {
  test("changes no comment that is old or hidden, and may still repeat it", async () => {
    const [old, hidden] = [await post("Old", "old"), await post("Hidden", "hidden")];
    await site.sql(
      `UPDATE comments SET created_at = now() - interval '11 minutes' WHERE id = '${old.id}'`,
    );
    await admin.run(HideCommentDocument, { id: hidden.id });
    expect((await post("Rewritten", "old")).code).toBe("CONFLICT");
    expect((await post("Rewritten", "hidden")).code).toBe("CONFLICT");
    expect((await post("Old", "old")).id).toBe(old.id);
    expect((await commentsOf(member, shopId)).texts).not.toContain("Rewritten");
  });

  test("changes no suggestion that has been reviewed", async () => {
    const { id } = await suggest(member, { idempotencyKey: "reviewed" });
    await admin.run(RejectSuggestionDocument, { input: { id, reason: "A bakery" } });
    expect((await suggest(member, { idempotencyKey: "reviewed" })).id).toBe(id);
    const changed = await suggest(member, { idempotencyKey: "reviewed", name: "Other" });
    expect(changed.code).toBe("CONFLICT");
  });

  test("does not undo an edit of its bag", async () => {
    const { id } = await member.bags.create({ name: "Lot 1", idempotencyKey: "bag" });
    await member.bags.update(id, { name: "Lot one" });
    const repeat = await member.bags.create({ name: "Lot 1", idempotencyKey: "bag" });
    expect(repeat).toMatchObject({ id, name: "Lot one" });
  });
});

test("an entry and a bag refuse an old revision, and count only real changes", async () => {
  const { id: entryId } = await member.entries.create({ title: "One" });
  const { id: bagId } = await member.bags.create({ name: "One" });
  const write = async (text, expectedRevision?) => [
    (await member.entries.update(entryId, { title: text, expectedRevision })).code,
    (await member.bags.update(bagId, { name: text, expectedRevision })).code,
  ];

  expect(await write("One", 1)).toEqual([undefined, undefined]);
  expect(await write("Two", 1)).toEqual([undefined, undefined]);
  expect(await write("Stale", 1)).toEqual(["CONFLICT", "CONFLICT"]);
  expect(await member.run(RevisionsDocument, { entryId, bagId })).toEqual({
    diaryEntry: { title: "Two", revision: 2 },
    bag: { name: "Two", revision: 2 },
  });
  expect(await write("Without a revision")).toEqual([undefined, undefined]);
});

describe("a shop's revision", () => {
  const recordOf = async (id) => (await admin.run(ShopRevisionDocument, { id })).admin.shopRecord;
  const details = (name) => ({
    name: { local: name },
    coordinates: { longitude: 2.3, latitude: 48.87 },
  });
  const rename = (id, name, expectedRevision, client = admin) =>
    client.outcomeOf(EditShopDocument, { input: { id, details: details(name), expectedRevision } });

  test("lets one of two admins through", async () => {
    const id = shopIds.pop();
    const { revision } = await recordOf(id);
    const outcomes = await Promise.all([
      rename(id, "Mine", revision),
      rename(id, "Theirs", revision, colleague),
    ]);
    expect(outcomes.toSorted()).toEqual(["CONFLICT", "Shop"]);
    expect((await recordOf(id)).revision).toBe(revision + 1);
  });

  test("keeps a closed shop closed, and is moved by no rating or idle import", async () => {
    const id = shopIds.pop();
    const { revision } = await recordOf(id);
    await member.run(RateShopDocument, { input: { shopId: id, stars: 4 } });
    await site.importShops("paris", overpassAnswer("paris", cafes));
    const target = { id, expectedRevision: revision };
    expect(await colleague.outcomeOf(CloseShopDocument, target)).toBe("Shop");

    expect(await rename(id, "Stale", revision)).toBe("CONFLICT");
    expect(await admin.outcomeOf(ReopenShopDocument, target)).toBe("CONFLICT");
    expect((await recordOf(id)).shop.state).toBe("CLOSED");
  });

  test("keeps a duplicate's form from its survivor", async () => {
    const [id, survivorId, thirdId] = shopIds.splice(0, 3);
    const { revision: expectedRevision } = await recordOf(id);
    await colleague.run(MergeShopsDocument, { input: { duplicateId: id, survivorId } });
    const before = await recordOf(survivorId);

    expect([
      await rename(id, "Stale", expectedRevision),
      await admin.outcomeOf(CloseShopDocument, { id, expectedRevision }),
      await admin.outcomeOf(MergeShopsDocument, {
        input: { duplicateId: id, survivorId: thirdId, expectedRevision },
      }),
    ]).toEqual(["CONFLICT", "CONFLICT", "CONFLICT"]);
    expect(await recordOf(survivorId)).toEqual(before);
  });

  test("a second approval is refused if its edits would be dropped", async () => {
    const { id } = await suggest(member);
    const approve = (name) =>
      admin.run(ApproveSuggestionDocument, { input: { id, details: name && details(name) } });
    const { shopId } = await approve("First");
    expect([(await approve("First")).shopId, (await approve(null)).shopId]).toEqual([
      shopId,
      shopId,
    ]);
    expect((await approve("Second")).code).toBe("CONFLICT");
  });

  test("the log says what an edit changed", async () => {
    const id = shopIds.pop();
    await rename(id, "Before", null);
    const changed = { ...details("After"), features: ["WIFI"], state: "CLOSED" };
    await admin.run(EditShopDocument, { input: { id, details: changed } });
    const { log, adminCount } = (await admin.run(LoggedChangesDocument)).admin;
    expect(adminCount).toBe(2);
    expect(log.nodes[0].changes.toSorted((a, b) => a.field.localeCompare(b.field))).toEqual([
      { field: "features.WIFI", before: null, after: "true" },
      { field: "name.local", before: "Before", after: "After" },
      { field: "state", before: "OPERATING", after: "CLOSED" },
    ]);
  });
});

test("an issue is neither saved nor sent from an old revision", async () => {
  const save = (input) => admin.run(SaveNewsletterIssueDocument, { input });
  const { id } = await save({ editions: editions("First") });
  await save({ id, editions: editions("Second"), expectedRevision: 1 });

  expect((await save({ id, editions: editions("Stale"), expectedRevision: 1 })).code).toBe(
    "CONFLICT",
  );
  const sending = await admin.run(SendNewsletterIssueDocument, { id, expectedRevision: 1 });
  expect(sending.code).toBe("CONFLICT");
  expect((await admin.run(IssueRevisionDocument, { id })).admin.newsletterIssue).toEqual({
    revision: 2,
    status: "DRAFT",
    editions: [{ subject: "Second" }],
  });
});

test("a date in the future is refused, and one that is stored stays out of the chart", async () => {
  const diarist = withDiary(await site.member());
  const inHours = (hours) => new Date(Date.now() + hours * 3600_000).toISOString();
  expect(await diarist.entries.create({ title: "Typo", brewedAt: inHours(48) })).toMatchObject(
    invalid("brewedAt", "IN_FUTURE"),
  );

  await diarist.entries.create({ title: "A fast clock", brewedAt: inHours(12) });
  const { id } = await diarist.entries.create({ title: "Typo" });
  await site.sql(`UPDATE diary_entries SET brewed_at = '2099-01-01' WHERE id = '${id}'`);
  expect((await diarist.entries.update(id, { title: "Still editable" })).id).toBe(id);

  const { unit, periods } = (await diarist.run(InsightsDocument)).diaryInsights.timeline;
  expect([unit, periods.map(({ count }) => count)]).toEqual(["DAY", [1]]);
});
