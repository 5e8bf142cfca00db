import { describe, expect, test } from "vitest";
import { DeleteAccountDocument } from "#tests/operations/accounts.generated.ts";
import { HideCommentDocument, SuspendMemberDocument } from "#tests/operations/admin.generated.ts";
import { AddShopPhotoDocument } from "#tests/operations/answers.generated.ts";
import {
  EditCommentDocument,
  OneCommentDocument,
  SayDocument,
} from "#tests/operations/conversations.generated.ts";
import { SharedListDocument } from "#tests/operations/lists.generated.ts";
import {
  DismissReportsDocument,
  EraseContentDocument,
  HideContentDocument,
  ModerationQueueDocument,
  MutedMembersDocument,
  MuteMemberDocument,
  ReportContentDocument,
  RestoreContentDocument,
  SetModeratorDocument,
  UnmuteMemberDocument,
} from "#tests/operations/moderation.generated.ts";
import {
  EditMemberProfileDocument,
  MemberProfileDocument,
  SetPublicDocument,
} from "#tests/operations/profiles.generated.ts";
import { AnyRecipeDocument } from "#tests/operations/shared-recipes.generated.ts";
import { comment, latestLog } from "#tests/support/accounts/admin.ts";
import { newCafe } from "#tests/support/cafes/cafes.ts";
import { followComments } from "#tests/support/community/comments.ts";
import { unzipped } from "#tests/support/diary/files.ts";
import { picture, withDiary } from "#tests/support/diary/diary.ts";
import { listsOf } from "#tests/support/community/lists.ts";
import { MADE_UP_RECIPE, publish } from "#tests/support/community/shared-recipes.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const JPEG = await picture().jpeg().toBuffer();
const RUDE = "Made-up rudeness";

const site = await sharedSite();
const [admin, moderator] = [await site.admin(), await site.moderator()];
const [reader, visitor] = [await site.member(), site.visitor()];
const { id: shopId } = await newCafe(site);

/** How a member publishes each kind, whether a visitor then sees it, and how it is taken back. */
const KINDS = {
  COMMENT: {
    publish: (member) => comment(member, shopId, RUDE),
    read: (id) => visitor.run(OneCommentDocument, { id }),
  },
  PHOTO: {
    async publish(member) {
      const { id } = await withDiary(member).upload(JPEG);
      await member.run(AddShopPhotoDocument, { input: { shopId, photoId: id } });
      return id;
    },
    read: async (id) => (await visitor.request(`/api/shop-photos/${id}`)).ok,
  },
  RECIPE: {
    async publish(member) {
      const { id } = await withDiary(member).recipes.create({ ...MADE_UP_RECIPE, notes: "Mine" });
      await publish(member, id, { notes: RUDE });
      return id;
    },
    read: (id) => visitor.run(AnyRecipeDocument, { id }),
    setPublic: (member, id, published) => publish(member, id, { published }),
  },
  LIST: {
    publish: async (member) =>
      (await listsOf(member).make({ name: RUDE, visibility: "PUBLIC" }, [[shopId, RUDE]])).id,
    read: (id) => visitor.run(SharedListDocument, { id }),
    setPublic: (member, id, isPublic) =>
      listsOf(member).update(id, { visibility: isPublic ? "PUBLIC" : "PRIVATE" }),
  },
  PROFILE: {
    async publish(member) {
      const { id: pictureId } = await withDiary(member).upload(JPEG);
      await member.run(EditMemberProfileDocument, { input: { bio: RUDE, pictureId } });
      await member.run(SetPublicDocument, { isPublic: true });
      return member.id;
    },
    read: (id) => visitor.run(MemberProfileDocument, { id }),
    setPublic: (member, _, isPublic) => member.run(SetPublicDocument, { isPublic }),
  },
};

const queue = async (variables = {}, client = moderator) =>
  (await client.run(ModerationQueueDocument, { first: 100, ...variables })).moderationQueue;
const queued = async ({ id }, shelf = "REPORTED", client = moderator) =>
  (await queue({ shelf }, client)).nodes.find((node) => node.id === id);
const report = (input, client = reader) =>
  client.outcomeOf(ReportContentDocument, { input: { ...input, reason: "Unkind" } });
const isSeen = async ({ kind, id }) => Boolean(await KINDS[kind].read(id));
const downloadOf = async (member) => {
  const zip = await (await member.request("/api/account/export")).arrayBuffer();
  return JSON.parse((await unzipped(Buffer.from(zip)))["account.json"]);
};

async function published(kind) {
  const author = await site.member("Ada Fictive");
  return { author, input: { kind, id: await KINDS[kind].publish(author) } };
}

test.each(Object.keys(KINDS))("a %s is reported, hidden, restored and erased", async (kind) => {
  const { author, input } = await published(kind);
  expect([await report(input, author), await report(input), await report(input)]).toEqual([
    "FORBIDDEN",
    "Report",
    "Report",
  ]);
  const item = await queued(input);
  expect(item).toMatchObject({ kind, account: null, reports: [{ reason: "Unkind" }] });
  expect(item.texts.includes(RUDE)).toBe(kind !== "PHOTO");
  expect((await queued(input, "REPORTED", admin)).account).toEqual({ email: author.email });

  await moderator.run(HideContentDocument, { input });
  expect([await isSeen(input), await queued(input), await queued(input, "VISIBLE")]).toEqual([
    false,
    undefined,
    undefined,
  ]);
  expect(await report(input, admin)).toBe("NOT_FOUND");
  const { pictureUrl } = await queued(input, "HIDDEN");
  const picturesFor = async (client) => pictureUrl && (await client.request(pictureUrl)).ok;
  expect([await picturesFor(moderator), await picturesFor(reader)]).toEqual(
    ["PHOTO", "PROFILE"].includes(kind) ? [true, false] : [null, null],
  );

  await moderator.run(RestoreContentDocument, { input });
  await moderator.run(RestoreContentDocument, { input });
  expect([await isSeen(input), (await queued(input, "VISIBLE")).isHidden]).toEqual([true, false]);

  expect(await moderator.outcomeOf(EraseContentDocument, { input })).toBe("Deleted");
  expect([await isSeen(input), await queued(input, "HIDDEN")]).toEqual([false, undefined]);
  expect(await moderator.outcomeOf(RestoreContentDocument, { input })).toBe("NOT_FOUND");
  expect(JSON.stringify(await downloadOf(author))).not.toContain(RUDE);
  expect(await latestLog(admin, 3)).toMatchObject(
    ["ERASED", "RESTORED", "HIDDEN"].map((outcome) => ({
      kind: `${kind}_${outcome}`,
      admin: { id: moderator.id },
      member: { id: author.id },
    })),
  );
});

describe.each(["RECIPE", "LIST", "PROFILE"])("a %s", (kind) => {
  const { setPublic } = KINDS[kind];

  test("that is taken back is as good as missing, and its reports return with it", async () => {
    const { author, input } = await published(kind);
    await report(input);
    const { totalCount } = await queue();
    await setPublic(author, input.id, false);

    expect([await queued(input), (await queue()).totalCount]).toEqual([undefined, totalCount - 1]);
    for (const document of [ReportContentDocument, DismissReportsDocument, EraseContentDocument]) {
      expect(await admin.run(document, { input })).toEqual(
        await admin.run(document, { input: { kind, id: "missing" } }),
      );
    }
    await setPublic(author, input.id, true);
    expect((await queued(input)).reports).toHaveLength(1);
  });

  test("that is published again after an erasure waits for a moderator", async () => {
    const { author, input } = await published(kind);
    await moderator.run(EraseContentDocument, { input });
    await setPublic(author, input.id, true);

    expect(await isSeen(input)).toBe(false);
    expect(await queued(input)).toMatchObject({ isHidden: true, reports: [{ isAutomatic: true }] });
    await moderator.run(RestoreContentDocument, { input });
    expect([await isSeen(input), await queued(input)]).toEqual([true, undefined]);
  });
});

test("erasing leaves a member their own recipe, and the cafés of their list", async () => {
  const recipe = await published("RECIPE");
  const list = await published("LIST");
  for (const { input } of [recipe, list]) await moderator.run(EraseContentDocument, { input });

  expect(await recipe.author.run(AnyRecipeDocument, { id: recipe.input.id })).toMatchObject({
    name: MADE_UP_RECIPE.name,
    notes: "Mine",
  });
  expect(await listsOf(list.author).read(list.input.id)).toMatchObject({
    visibility: "PRIVATE",
    items: { nodes: [{ note: null }] },
  });
});

test("an erased comment leaves its followers, and its author's next one comes to the queue once", async () => {
  const { author, input } = await published("COMMENT");
  const earlier = await comment(author, shopId, "Harmless");
  const follower = await followComments(visitor, shopId);
  await moderator.run(EraseContentDocument, { input });
  await expect.poll(follower.events).toContainEqual({ __typename: "Deleted", id: input.id });
  await follower.close();

  const next = { kind: "COMMENT", id: await comment(author, shopId, `${RUDE}!`) };
  await site.restart();
  await expect.poll(() => queued(next)).toMatchObject({ reports: [{ isAutomatic: true }] });
  expect(await queued({ id: earlier })).toBeUndefined();
});

test("a list that is shared by its link reaches moderators only through someone who has the link", async () => {
  const { author, input } = await published("LIST");
  await listsOf(author).update(input.id, { visibility: "LINK" });
  const [{ link_key: secret }] = await site.sql("SELECT link_key FROM shop_lists WHERE id = $1", [
    input.id,
  ]);
  expect([await queued(input, "VISIBLE"), await report(input)]).toEqual([undefined, "NOT_FOUND"]);
  expect(await moderator.outcomeOf(DismissReportsDocument, { input })).toBe("NOT_FOUND");

  expect(await report({ kind: "LIST", id: secret })).toBe("Report");
  expect(await queued(input)).toMatchObject({ title: RUDE, path: `/list/${secret}` });
});

test("a comment on a recipe is in the queue only while the recipe is published", async () => {
  const { author, input: recipe } = await published("RECIPE");
  const { id } = await reader.run(SayDocument, { input: { recipeId: recipe.id, text: RUDE } });
  await report({ kind: "COMMENT", id }, author);
  expect(await queued({ id })).toMatchObject({ recipeName: MADE_UP_RECIPE.name, shop: null });
  expect(await admin.outcomeOf(HideCommentDocument, { id })).toBe("NOT_FOUND");

  await publish(author, recipe.id, { published: false });
  expect(await queued({ id })).toBeUndefined();
});

test("a dismissed report can be made again only after an edit", async () => {
  const { author, input } = await published("COMMENT");
  await report(input);
  await moderator.run(DismissReportsDocument, { input });
  await report(input);
  expect(await queued(input)).toBeUndefined();

  await author.run(EditCommentDocument, { id: input.id, input: { text: "Worse" } });
  await report(input);
  expect(await queued(input)).toMatchObject({ texts: ["Worse"], isEditedSinceReport: false });
});

test("an edit after a report is marked, and stops a decision on what was read before it", async () => {
  const { author, input } = await published("LIST");
  await report(input);
  const { version: expectedVersion } = await queued(input);
  await listsOf(author).update(input.id, { name: "Worse" });

  expect(
    await moderator.outcomeOf(DismissReportsDocument, { input: { ...input, expectedVersion } }),
  ).toBe("CONFLICT");
  expect(await queued(input)).toMatchObject({ title: "Worse", isEditedSinceReport: true });
});

test("the queue's pages join up across kinds", async () => {
  const { nodes, totalCount } = await queue({ shelf: "VISIBLE" });
  const paged = [];
  for (let after; paged.length < totalCount;) {
    const page = await queue({ shelf: "VISIBLE", first: 2, after });
    paged.push(...page.nodes);
    after = page.pageInfo.endCursor;
  }
  expect(new Set(nodes.map(({ kind }) => kind)).size).toBeGreaterThan(2);
  expect(paged).toEqual(nodes);
});

test("a moderator is named by an admin or by command, and cannot judge their own", async () => {
  const { author, input } = await published("COMMENT");
  const { id, email } = author;
  await admin.run(SetModeratorDocument, { id, isModerator: true });
  expect(await queue({}, author)).not.toBeNull();
  expect(await author.outcomeOf(DismissReportsDocument, { input })).toBe("FORBIDDEN");
  expect(await admin.outcomeOf(SuspendMemberDocument, { input: { id, reason: "No" } })).toBe(
    "FORBIDDEN",
  );

  await site.command(["moderator", "revoke", email]);
  expect(await queue({}, author)).toBeNull();
  expect(await latestLog(admin, 2)).toMatchObject([
    { kind: "MODERATOR_REVOKED", byCommand: true },
    { kind: "MODERATOR_GRANTED", admin: { id: admin.id } },
  ]);

  const setOwn = (isModerator) =>
    admin.outcomeOf(SetModeratorDocument, { id: admin.id, isModerator });
  expect([await setOwn(true), await setOwn(false)]).toEqual(["CONFLICT", "Account"]);
  expect(await latestLog(admin)).toMatchObject([{ kind: "MODERATOR_REVOKED", member: { id } }]);
});

test("mutes and reports are their maker's alone, and go with either account", async () => {
  const { author, input } = await published("COMMENT");
  const member = await site.member();
  const mute = (id) => member.outcomeOf(MuteMemberDocument, { id });
  const muted = async () => (await member.run(MutedMembersDocument)).mutedMembers;
  const unseen = await site.member();
  expect([await mute(member.id), await mute(unseen.id)]).toEqual(["FORBIDDEN", "NOT_FOUND"]);

  await mute(author.id);
  await member.run(UnmuteMemberDocument, { id: author.id });
  expect(await muted()).toEqual([]);
  await Promise.all([mute(author.id), mute(author.id), report(input, member)]);
  expect(await muted()).toEqual([{ id: author.id, fullName: "Ada Fictive" }]);
  expect(await downloadOf(member)).toMatchObject({
    mutes: [{ mutedId: author.id }],
    reports: [{ commentId: input.id, reason: "Unkind" }],
    commentReports: [{ commentId: input.id, reason: "Unkind" }],
  });
  expect(JSON.stringify(await downloadOf(author))).not.toContain(member.id);

  const other = await published("PROFILE");
  await Promise.all([mute(other.author.id), report(other.input, member)]);
  await author.run(DeleteAccountDocument, { input: { password: author.password } });
  expect(await muted()).toMatchObject([{ id: other.author.id }]);
  await member.run(DeleteAccountDocument, { input: { password: member.password } });
  expect(await queued(other.input)).toBeUndefined();
  expect(await site.sql("SELECT FROM mutes WHERE user_id = $1", [member.id])).toEqual([]);
});
