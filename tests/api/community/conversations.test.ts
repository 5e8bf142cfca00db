import { randomUUID } from "node:crypto";
import { describe, expect, onTestFinished, test } from "vitest";
import { MOST_FOLLOWED } from "#server/domain/community/live.ts";
import { DeleteAccountDocument } from "#tests/operations/accounts.generated.ts";
import { HideCommentDocument, MergeShopsDocument } from "#tests/operations/admin.generated.ts";
import { RateShopDocument } from "#tests/operations/cafes.generated.ts";
import {
  CommentAddedDocument,
  DeleteCommentDocument,
  ReportCommentDocument,
} from "#tests/operations/comments.generated.ts";
import {
  EditCommentDocument,
  FollowLiveDocument,
  MarkHelpfulDocument,
  OneCommentDocument,
  OneThreadDocument,
  OwnCommentsDocument,
  OwnVotesDocument,
  RecipeConversationDocument,
  SayDocument,
  ShopThreadsDocument,
} from "#tests/operations/conversations.generated.ts";
import { overpassAnswer, shopsByName } from "#tests/support/cafes/cafes.ts";
import { invalid } from "#tests/support/client.ts";
import { commentsOf, followComments } from "#tests/support/community/comments.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const site = await sharedSite();
const [ada, ben, admin] = [await site.member(), await site.member(), await site.admin()];
const visitor = site.visitor();
const cafes = Array.from({ length: 20 }, (_, i) => ({ name: `Café Fictif ${i}` }));
await site.importShops("paris", overpassAnswer("paris", cafes));
const unusedShopIds = Object.values(await shopsByName(ada, "paris")).map(({ id }) => id);

const say = (member, input) => member.run(SayDocument, { input });
const edit = (member, id, input) => member.run(EditCommentDocument, { id, input });
const vote = (member, commentId, helpful = true) =>
  member.run(MarkHelpfulDocument, { commentId, helpful });
const rate = (member, shopId, stars) => member.run(RateShopDocument, { input: { shopId, stars } });
const leave = (member) =>
  member.run(DeleteAccountDocument, { input: { password: member.password } });

const textsOf = ({ comment, replies }) => [
  comment?.text ?? null,
  ...replies.nodes.map(({ text }) => text).reverse(),
];

async function threadsOf(id, page = {}) {
  const { threads } = await visitor.run(ShopThreadsDocument, { id, ...page });
  return { ...threads, texts: threads.nodes.map(textsOf) };
}

/** The events from the moment that nothing can be missed. */
async function follow(interests) {
  const { events, close } = await visitor.subscribe(FollowLiveDocument, interests);
  onTestFinished(close);
  await expect.poll(() => events).toEqual([{ live: { __typename: "LiveReady" } }]);
  return () => events.slice(1).map(({ live }) => live);
}

async function publishedRecipe(owner) {
  const id = randomUUID();
  const columns = "id, user_id, name, method_id, dose_grams, steps";
  const values = "$1, $2, 'Fictive Cup', 'pour-over', 15, '[{\"title\": \"Pour\"}]'";
  await site.sql(`INSERT INTO recipes (${columns}) VALUES (${values})`, [id, owner.id]);
  await site.sql(`INSERT INTO shared_recipes (${columns}, language) VALUES (${values}, 'en')`, [
    id,
    owner.id,
  ]);
  return id;
}

describe("replies", () => {
  test("go one level deep, are paged by thread, and stay in the flat list", async () => {
    const shopId = unusedShopIds.pop();
    const first = await say(ada, { shopId, text: "Q1" });
    await say(ada, { shopId, text: "Q2" });
    const reply = await say(ben, { shopId, text: "A", parentId: first.id });
    const deeper = await say(ada, { shopId, text: "B", parentId: reply.id });
    expect([reply.parentId, deeper.parentId]).toEqual([first.id, first.id]);

    const page = await threadsOf(shopId, { first: 1 });
    expect(page).toMatchObject({ texts: [["Q2"]], totalCount: 2 });
    const after = page.pageInfo.endCursor;
    expect((await threadsOf(shopId, { after })).texts).toEqual([["Q1", "A", "B"]]);
    expect((await commentsOf(visitor, shopId)).texts).toEqual(["B", "A", "Q2", "Q1"]);
    const thread = await visitor.run(OneThreadDocument, { id: deeper.id });
    expect(textsOf(thread)).toEqual(["Q1", "A", "B"]);
  });

  test("need one subject, and a parent that is there", async () => {
    const [shopId, otherId] = unusedShopIds.splice(0, 2);
    const { id } = await say(ada, { shopId: otherId, text: "Elsewhere" });
    for (const parentId of [id, randomUUID(), "\0"]) {
      expect((await say(ben, { shopId, text: "Hi", parentId })).code).toBe("NOT_FOUND");
    }
    expect(await say(ben, { text: "Hi" })).toEqual(invalid("shopId", "REQUIRED"));
    expect(await say(ben, { shopId, recipeId: id, text: "Hi" })).toEqual(
      invalid("recipeId", "MISMATCH"),
    );
  });

  test.each([
    ["deleted", (author, id) => author.run(DeleteCommentDocument, { id })],
    ["hidden", (_, id) => admin.run(HideCommentDocument, { id })],
    ["a former member's", leave],
    [
      "a leaving member's",
      (author) => site.sql("UPDATE users SET leaving = true WHERE id = $1", [author.id]),
    ],
  ])("stay together when their parent is %s", async (_, takeAway) => {
    const [shopId, author] = [unusedShopIds.pop(), await site.member()];
    const { id } = await say(author, { shopId, text: "Gone" });
    const reply = await say(ben, { shopId, text: "A", parentId: id });
    await takeAway(author, id);
    await say(ada, { shopId, text: "B", parentId: reply.id });

    expect(await threadsOf(shopId)).toMatchObject({ texts: [[null, "A", "B"]], totalCount: 1 });
    expect(await commentsOf(visitor, shopId)).toMatchObject({ texts: ["B", "A"], totalCount: 2 });
    expect(textsOf(await visitor.run(OneThreadDocument, { id }))).toEqual([null, "A", "B"]);
    expect(await visitor.run(OneCommentDocument, { id })).toBeNull();
  });
});

describe("an edit", () => {
  test("is marked, guards against an old revision, and is no new comment to anyone", async () => {
    const shopId = unusedShopIds.pop();
    const { id } = await say(ada, { shopId, text: "抹茶", locale: "JA" });
    expect((await visitor.run(OneCommentDocument, { id })).language).toBe("ja");
    const events = await follow({ shopIds: [shopId] });
    const released = await followComments(visitor, shopId);
    const added = await visitor.subscribe(CommentAddedDocument, { shopId });
    onTestFinished(() => [released, added].forEach(({ close }) => close()));

    const input = { text: "Le café est très bon ici", expectedRevision: 1 };
    const comment = await edit(ada, id, input);
    expect(comment).toMatchObject({ language: "fr", revision: 2, editedAt: expect.any(String) });
    expect(await edit(ada, id, input)).toEqual(comment);
    expect((await edit(ada, id, { ...input, text: "Stale" })).code).toBe("CONFLICT");
    expect((await edit(ben, id, { text: "Not mine" })).code).toBe("NOT_FOUND");
    expect(await edit(ada, id, { text: " " })).toEqual(invalid("text", "REQUIRED"));
    await vote(ben, id);
    await say(ben, { shopId, text: "Last", parentId: id });

    await expect
      .poll(() => events()[0])
      .toEqual({ __typename: "CommentEdited", subjectId: shopId, comment });
    await expect
      .poll(() => released.events().map(({ __typename }) => __typename))
      .toEqual(["Listening", "Listening", "Comment"]);
    await expect.poll(() => added.events).toMatchObject([{ commentAdded: { text: "Last" } }]);
  });

  test("is refused while a report waits, and once hidden, which only its author sees", async () => {
    const [shopId, author] = [unusedShopIds.pop(), await site.member()];
    const { id } = await say(author, { shopId, text: "Rude" });
    await ben.run(ReportCommentDocument, { input: { commentId: id } });
    expect((await edit(author, id, { text: "Polite" })).code).toBe("FORBIDDEN");
    await admin.run(HideCommentDocument, { id });
    expect((await edit(author, id, { text: "Polite" })).code).toBe("NOT_FOUND");
    expect((await vote(ben, id)).code).toBe("NOT_FOUND");
    expect((await author.run(OwnCommentsDocument)).comments.nodes).toMatchObject([
      { text: "Rude", isHidden: true, shop: { id: shopId } },
    ]);
  });
});

test("a vote counts once, never for oneself, and leaves with its member", async () => {
  const [shopId, voter] = [unusedShopIds.pop(), await site.member()];
  const { id } = await say(ada, { shopId, text: "Tip" });
  const events = await follow({ shopIds: [shopId] });
  expect((await vote(ada, id)).code).toBe("FORBIDDEN");
  expect((await vote(visitor, id)).code).toBe("UNAUTHENTICATED");
  await Promise.all([vote(ben, id), vote(ben, id), vote(voter, id)]);
  expect((await ben.run(OwnVotesDocument, { shopId })).helpfulCommentIds).toEqual([id]);

  expect((await vote(ben, id, false)).helpfulCount).toBe(1);
  expect((await ben.run(OwnVotesDocument, { shopId })).helpfulCommentIds).toEqual([]);
  await leave(voter);
  expect((await visitor.run(OneCommentDocument, { id })).helpfulCount).toBe(0);
  await expect.poll(() => events().map(({ helpfulCount }) => helpfulCount)).toEqual([1, 2, 1, 0]);
});

test("a late retry of a posting does not undo an edit", async () => {
  const input = { shopId: unusedShopIds.pop(), text: "Hasty", idempotencyKey: randomUUID() };
  const { id } = await say(ada, input);
  await edit(ada, id, { text: "Considered" });
  expect(await say(ada, input)).toMatchObject({ id, text: "Considered" });
});

test("a rating shows beside its member's comments, and is anonymous without one", async () => {
  const shopId = unusedShopIds.pop();
  const events = await follow({ shopIds: [shopId] });
  await rate(ben, shopId, 1);
  await rate(ada, shopId, 4);
  const comment = await say(ada, { shopId, text: "Good" });
  expect(comment.authorRating).toBe(4);
  await rate(ada, shopId, null);
  await expect.poll(events).toEqual([
    { __typename: "CommentPosted", subjectId: shopId, comment },
    { __typename: "AuthorRated", subjectId: shopId, authorId: ada.id, authorRating: null },
  ]);
});

test("one stream follows several subjects, by the ids given, across a merge", async () => {
  const [[lostId, keptId], recipeId] = [unusedShopIds.splice(0, 2), await publishedRecipe(ada)];
  const { id } = await say(ada, { shopId: lostId, text: "Before" });
  const events = await follow({ shopIds: [lostId, "unknown"], recipeIds: [recipeId, "\0"] });
  await admin.run(MergeShopsDocument, { input: { duplicateId: lostId, survivorId: keptId } });
  await say(ben, { shopId: keptId, text: "After", parentId: id });
  await say(ben, { recipeId, text: "Sweet" });

  await expect.poll(events).toMatchObject([
    { __typename: "ConversationStale", subjectId: lostId },
    { subjectId: lostId, comment: { text: "After" } },
    { subjectId: recipeId, comment: { text: "Sweet", authorRating: null } },
  ]);
  expect((await visitor.run(OneCommentDocument, { id })).shop.id).toBe(keptId);

  const shopIds = Array.from({ length: MOST_FOLLOWED + 1 }, (_, n) => String(n));
  const tooMany = await visitor.subscribe(FollowLiveDocument, { shopIds });
  await expect.poll(() => tooMany.events[0]?.errors[0].extensions.code).toBe("INVALID_INPUT");
});

test.each(["is_withdrawn = true", "hidden_at = now()"])(
  "a recipe's conversation ends with %s",
  async (change) => {
    const [shopId, author] = [unusedShopIds.pop(), await site.member()];
    const recipeId = await publishedRecipe(ada);
    const { id } = await say(author, { recipeId, text: "Sweet" });
    const conversation = () => ada.run(RecipeConversationDocument, { id: recipeId });
    expect((await conversation()).threads.nodes.map(textsOf)).toEqual([["Sweet"]]);
    expect((await visitor.run(OneCommentDocument, { id })).recipe.name).toBe("Fictive Cup");
    const events = await follow({ shopIds: [shopId], recipeIds: [recipeId] });

    await site.sql(`UPDATE shared_recipes SET ${change} WHERE id = $1`, [recipeId]);
    expect(await conversation()).toEqual({
      comments: { totalCount: 0, nodes: [] },
      threads: { nodes: [] },
    });
    expect(await visitor.run(OneCommentDocument, { id })).toBeNull();
    expect(await visitor.run(OneThreadDocument, { id })).toBeNull();
    const writes = [
      await say(ben, { recipeId, text: "Late" }),
      await edit(author, id, { text: "Late" }),
      await vote(ben, id),
    ];
    expect(writes.map(({ code }) => code)).toEqual(Array(3).fill("NOT_FOUND"));
    expect((await author.run(OwnCommentsDocument)).comments.nodes).toEqual([
      { text: "Sweet", isHidden: false, authorRating: null, shop: null, recipe: null },
    ]);

    expect(await author.outcomeOf(DeleteCommentDocument, { id })).toBe("Deleted");
    await say(ben, { shopId, text: "Still listening" });
    await expect.poll(events).toMatchObject([{ subjectId: shopId }]);
  },
);
