/** Only PostgreSQL runs transactions side by side, but checks before them race on both databases. */
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import {
  DeleteAccountDocument,
  UpdateProfileDocument,
} from "#tests/operations/accounts.generated.ts";
import {
  HideCommentDocument,
  MergeShopsDocument,
  SuspendMemberDocument,
} from "#tests/operations/admin.generated.ts";
import {
  RateShopDocument,
  ReportShopDocument,
  SaveShopDocument,
} from "#tests/operations/cafes.generated.ts";
import {
  DeleteCommentDocument,
  PostCommentDocument,
  ReportCommentDocument,
} from "#tests/operations/comments.generated.ts";
import { comment, suggest } from "#tests/support/accounts/admin.ts";
import { overpassAnswer, shopsByName } from "#tests/support/cafes/cafes.ts";
import { picture, withDiary } from "#tests/support/diary/diary.ts";
import { sharedSite } from "#tests/support/shared-site.ts";
import { POSTGRES_URL } from "#tests/support/storage.ts";

const ROUNDS = 6;
const JPEG = await picture().jpeg().toBuffer();

const site = await sharedSite();
const cafes = Array.from({ length: 2 * ROUNDS + 1 }, (_, n) => ({ name: `Café ${n}` }));
await site.importShops("paris", overpassAnswer("paris", cafes));
const admin = await site.admin();
const [lastingId, ...ids] = Object.values(await shopsByName(admin, "paris")).map(({ id }) => id);

const failures = () => site.log().filter(({ msg }) => /failed|outage/.test(msg));

const WRITES_TO_A_SHOP = {
  shop_ratings: (member, shopId) => member.run(RateShopDocument, { input: { shopId, stars: 4 } }),
  shop_list_items: (member, shopId) =>
    member.run(SaveShopDocument, { input: { shopId, saved: true } }),
  comments: (member, shopId) => member.run(PostCommentDocument, { input: { shopId, text: "Hi" } }),
  shop_reports: (member, shopId) =>
    member.run(ReportShopDocument, { input: { shopId, kind: "CLOSURE" } }),
};

test("whatever is written to a shop as it is merged ends up on the survivor", async () => {
  const members = await Promise.all(Array.from({ length: 4 }, () => site.member()));
  for (let round = 0; round < ROUNDS; round++) {
    const [duplicateId, survivorId] = ids.slice(2 * round);
    const merging = admin.run(MergeShopsDocument, { input: { duplicateId, survivorId } });
    const writing = members.map(async (member) => {
      for (const write of Object.values(WRITES_TO_A_SHOP)) await write(member, duplicateId);
    });
    await Promise.all([merging, ...writing]);
    for (const table of Object.keys(WRITES_TO_A_SHOP)) {
      const rows = await site.sql(`SELECT FROM ${table} WHERE shop_id = $1`, [survivorId]);
      expect(rows, table).toHaveLength(members.length);
    }
  }
});

test("writes that meet the deletion of their account work or are refused, and leave nothing", async () => {
  const member = withDiary(await site.member());
  const commentId = await comment(admin, lastingId, "Another's");
  const writes = [
    ...Object.values(WRITES_TO_A_SHOP).map((write) => () => write(member, lastingId)),
    () => suggest(member),
    () => member.bags.create({ name: "Lot" }),
    () => member.entries.create({ title: "Cup" }),
    () => member.upload(JPEG),
    () => member.run(UpdateProfileDocument, { input: { fullName: crypto.randomUUID() } }),
    () => member.run(ReportCommentDocument, { input: { commentId } }),
  ];
  const refusals = writes.map(async (write) => {
    for (;;) {
      const { code } = await write().catch(({ message }) => JSON.parse(message)[0].extensions);
      if (code) return code;
    }
  });
  await member.run(DeleteAccountDocument, { input: { password: member.password } });

  expect(new Set(await Promise.all(refusals))).toEqual(new Set(["UNAUTHENTICATED"]));
  expect(failures()).toEqual([]);
  expect(await site.sql("SELECT FROM users WHERE id = $1", [member.id])).toEqual([]);
  await expect.poll(() => site.sql("SELECT FROM photos")).toEqual([]);
});

test("a comment that is deleted as it is reported and hidden fails nobody", async () => {
  const [author, reader] = [await site.member(), await site.member()];
  for (let round = 0; round < ROUNDS; round++) {
    const id = await comment(author, lastingId, "Brief");
    await Promise.all([
      reader.run(ReportCommentDocument, { input: { commentId: id } }),
      admin.run(HideCommentDocument, { id }),
      author.run(DeleteCommentDocument, { id }),
    ]);
    expect(await site.sql("SELECT FROM comments WHERE id = $1", [id])).toEqual([]);
  }
  expect(failures()).toEqual([]);
});

/** Holds the member's row, as a slow write of their own would, until the returned function is called. */
async function holdAccount(id: string) {
  const client = new pg.Client(site.env.DATABASE_URL);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query("BEGIN");
  await client.query("SELECT FROM users WHERE id = $1 FOR NO KEY UPDATE", [id]);
  return () => client.query("COMMIT");
}

const waiters = () =>
  site.sql(
    "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'",
  );

test.runIf(POSTGRES_URL)("a comment that waits behind a suspension is refused", async () => {
  const member = await site.member();
  const release = await holdAccount(member.id);
  const suspending = admin.run(SuspendMemberDocument, { input: { id: member.id, reason: "Spam" } });
  await expect.poll(waiters).toHaveLength(1);
  const posting = WRITES_TO_A_SHOP.comments(member, lastingId);
  await expect.poll(waiters).toHaveLength(2);
  await release();
  await suspending;
  expect((await posting).code).toBe("SUSPENDED");
});

test.runIf(POSTGRES_URL)(
  "a member's waiting writes leave connections for everyone else",
  async () => {
    const [member, other] = [withDiary(await site.member()), withDiary(await site.member())];
    const release = await holdAccount(member.id);
    const writing = Array.from({ length: 20 }, () => member.entries.create({ title: "Cup" }));
    await expect.poll(waiters).toHaveLength(4);

    expect(await other.entries.create({ title: "Other" })).toHaveProperty("id");
    expect(await waiters()).toHaveLength(4);
    await release();
    expect((await Promise.all(writing)).filter(({ id }) => id)).toHaveLength(20);
  },
);
