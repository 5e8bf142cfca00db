import { parse } from "graphql";
import { describe, expect, onTestFinished, test } from "vitest";
import { RateShopDocument } from "#tests/operations/cafes.generated.ts";
import {
  CommentAddedDocument,
  CommentEventsDocument,
  DeleteCommentDocument,
  PostCommentDocument,
} from "#tests/operations/comments.generated.ts";
import { startServer } from "#tests/support/beanbelt.ts";
import { overpassAnswer, shopsByName } from "#tests/support/cafes/cafes.ts";
import { addressOf, createClient, invalid } from "#tests/support/client.ts";
import { commentsOf, followComments } from "#tests/support/community/comments.ts";
import { sharedSite } from "#tests/support/shared-site.ts";
import { POSTGRES_URL } from "#tests/support/storage.ts";

const site = await sharedSite();
const member = await site.member("Ada Fictive");
const cafes = Array.from({ length: 20 }, (_, i) => ({ name: `Café Fictif ${i}` }));
await site.importShops("paris", overpassAnswer("paris", cafes));
const unusedShopIds = Object.values(await shopsByName(member, "paris")).map(({ id }) => id);

const post = (shopId, text, author = member) =>
  author.run(PostCommentDocument, { input: { shopId, text } });

async function firstEvent(stream: ReadableStream) {
  let text = "";
  for await (const chunk of stream.pipeThrough(new TextDecoderStream())) {
    text += chunk;
    if (text.endsWith("}\n\n")) break;
  }
  return text.replaceAll(":\n\n", "");
}

const remove = (id, client = member) => client.run(DeleteCommentDocument, { id });
const pageOf = (shopId, first?, after?) => commentsOf(site.visitor(), shopId, { first, after });
const listening = (shopId) => ({ __typename: "Listening", shopId });
const deleted = (id) => ({ __typename: "Deleted", id });

/** The events of a shop, from the moment that nothing can be missed. */
async function follow(shopId, client = site.visitor()) {
  const { events, close } = await followComments(client, shopId);
  onTestFinished(close);
  await expect.poll(events).toEqual([listening(shopId)]);
  return () => events().slice(1);
}

describe("posting", () => {
  test("keeps the text as text, trimmed, with its author", async () => {
    const shopId = unusedShopIds.pop();
    const comment = await post(shopId, "  <b>Très</b> bon\r\n'); 好喝 👩‍🍳\n");
    expect(comment).toMatchObject({
      text: "<b>Très</b> bon\n'); 好喝 👩‍🍳",
      author: { id: member.id, fullName: "Ada Fictive" },
    });
    expect(Date.parse(comment.createdAt) / 3_600_000).toBeCloseTo(Date.now() / 3_600_000, 0);
    expect((await post(shopId, "Hi", await site.member(null))).author.fullName).toBeNull();
  });

  test("counts code points, and delivers the longest comment live", async () => {
    const shopId = unusedShopIds.pop();
    const events = await follow(shopId);
    const longest = await post(shopId, "𠮷".repeat(500), await site.member("𠮷".repeat(100)));
    expect(longest.text).toBe("𠮷".repeat(500));
    await expect.poll(events).toEqual([longest]);
    expect(await post(shopId, "a".repeat(501))).toEqual(invalid("text", "TOO_LONG"));
    expect(await post(shopId, " \u3000\u200b\n")).toEqual(invalid("text", "REQUIRED"));
  });

  test("needs a shop", async () => {
    expect((await post("no-such-shop", "Hello")).code).toBe("NOT_FOUND");
  });
});

test("pages run newest first, and go on past a deleted cursor row", async () => {
  const shopId = unusedShopIds.pop();
  for (const text of ["1", "2", "3", "4", "5"]) await post(shopId, text);
  const first = await pageOf(shopId, 2);
  expect(first).toMatchObject({ texts: ["5", "4"], totalCount: 5, hasNextPage: true });

  await remove(first.ids[1]);
  await post(shopId, "6");
  const rest = await pageOf(shopId, 3, first.endCursor);
  expect(rest).toMatchObject({ texts: ["3", "2", "1"], totalCount: 5, hasNextPage: false });
});

test("comments of one instant are each listed once", async () => {
  const shopId = unusedShopIds.pop();
  for (const text of ["1", "2", "3"]) await post(shopId, text);
  await site.sql("UPDATE comments SET created_at = now() WHERE shop_id = $1", [shopId]);
  const first = await pageOf(shopId, 2);
  expect([...first.texts, ...(await pageOf(shopId, 2, first.endCursor)).texts]).toEqual([
    "3",
    "2",
    "1",
  ]);
});

test("only its author deletes a comment", async () => {
  const shopId = unusedShopIds.pop();
  const { id } = await post(shopId, "Mine");
  expect(await remove(id, await site.member())).toMatchObject({ code: "NOT_FOUND" });
  expect((await pageOf(shopId)).texts).toEqual(["Mine"]);
  expect(await remove(id)).toEqual(deleted(id));
  expect(await remove(id)).toMatchObject({ code: "NOT_FOUND" });
  expect(await pageOf(shopId)).toMatchObject({ texts: [], totalCount: 0, endCursor: null });
});

describe("a subscription", () => {
  test("brings one shop's additions and removals, in order", async () => {
    const [shopId, otherId] = unusedShopIds.splice(0, 2);
    const events = await follow(shopId);
    await post(otherId, "Elsewhere");
    await post(shopId, "");
    const comment = await post(shopId, "Here");
    await remove(comment.id);
    await expect.poll(events).toEqual([comment, deleted(comment.id)]);
  });

  test("is plain server-sent events, and misses nothing once its headers have come", async () => {
    const shopId = unusedShopIds.pop();

    const { headers, body } = await site
      .visitor()
      .request(addressOf(CommentAddedDocument, { shopId }), {
        headers: { accept: "text/event-stream", "accept-encoding": "gzip, br" },
      });
    expect(headers.get("content-type")).toMatch(/^text\/event-stream/);
    expect(headers.get("content-encoding")).toBeNull();
    expect(headers.get("x-content-type-options")).toBe("nosniff");

    const { id, createdAt } = await post(shopId, "二行\nです");
    const author = { id: member.id, fullName: "Ada Fictive" };
    const commentAdded = { __typename: "Comment", id, text: "二行\nです", author, createdAt };
    expect(await firstEvent(body)).toBe(
      `event: next\ndata: ${JSON.stringify({ data: { commentAdded } })}\n\n`,
    );
  });

  test("to an unknown shop is refused", async () => {
    const shopId = "no-such-shop";
    const { events } = await site.visitor().subscribe(CommentAddedDocument, { shopId });
    await expect.poll(() => events[0]?.errors[0].extensions.code).toBe("NOT_FOUND");
  });

  test("tells nothing of a failure on the server", async () => {
    const shopId = unusedShopIds.pop();
    const document = parse(`subscription { commentAdded(shopId: "${shopId}") {
      shop { photos { totalCount } } } }`);
    const headers = { accept: "text/event-stream" };
    const { body } = await site.visitor().request(addressOf(document, {}), { headers });
    await site.sql("ALTER TABLE photos RENAME TO photos_aside");
    onTestFinished(() => site.sql("ALTER TABLE photos_aside RENAME TO photos"));

    await post(shopId, "Is there a terrace?");
    const { errors } = JSON.parse((await firstEvent(body)).split("data: ")[1]);
    expect(errors).toMatchObject([{ message: "Unexpected error." }]);
    expect(JSON.stringify(errors)).not.toMatch(/prisma|does not exist/i);
  });

  test("is let go of when its client leaves", async () => {
    const shopId = unusedShopIds.pop();
    const counts = () =>
      site
        .log()
        .flatMap(({ subject, subscribers }) => (subject?.endsWith(shopId) ? subscribers : []));
    for (const document of [CommentAddedDocument, CommentEventsDocument]) {
      const before = counts().length;
      (await site.visitor().subscribe(document, { shopId })).close();
      await expect.poll(() => counts().slice(before)).toEqual([1, 0]);
    }
  });
});

describe.runIf(POSTGRES_URL)("on PostgreSQL", () => {
  test("a second process hears of comments and ratings", async () => {
    const second = await startServer(site.env);
    onTestFinished(() => second.stop());
    const [shopId, client] = [unusedShopIds.pop(), createClient(second.url)];
    const ratings = async () =>
      Object.values(await shopsByName(client, "paris")).flatMap((s) => s.rating ?? []);
    const events = await follow(shopId, client);
    expect(await ratings()).toEqual([]);

    const comment = await post(shopId, "From the first");
    await member.run(RateShopDocument, { input: { shopId, stars: 3 } });
    await expect.poll(events).toEqual([comment]);
    await expect.poll(ratings).toEqual([3]);
  });

  test("after cut connections, subscribers are told to catch up and shops are read again", async () => {
    const shopId = unusedShopIds.pop();
    const events = await follow(shopId);
    await shopsByName(member, "paris");
    await site.sql(`UPDATE shops SET name = '{"en": "Renamed"}' WHERE id = $1`, [shopId]);
    await site.sql(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
      WHERE datname = current_database() AND pid <> pg_backend_pid()`);

    await expect.poll(events).toEqual([listening(shopId)]);
    expect((await shopsByName(member, "paris")).Renamed.id).toBe(shopId);
    const comment = await post(shopId, "Back again");
    await expect.poll(events).toEqual([listening(shopId), comment]);
  });
});
