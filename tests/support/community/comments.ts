import type { Locator } from "@playwright/test";
import { CommentEventsDocument, CommentsDocument } from "#tests/operations/comments.generated.ts";
import type { Client } from "#tests/support/client.ts";

/** A page of a shop's comments. */
export async function commentsOf(client: Client, shopId: string, page = {}) {
  const { comments } = await client.run(CommentsDocument, { shopId, ...page });
  const { nodes, totalCount, pageInfo } = comments;
  const [ids, texts] = [nodes.map(({ id }) => id), nodes.map(({ text }) => text)];
  return { ids, texts, totalCount, ...pageInfo };
}

/** `events` gives a shop's events so far. */
export async function followComments(client: Client, shopId: string) {
  const { events, close } = await client.subscribe(CommentEventsDocument, { shopId });
  return { events: () => events.map((event) => event.commentEvents), close };
}

/** Chooses from the menu of the first comment within a part of a page. */
export async function chooseForComment(within: Locator, action: string, menu = "More actions") {
  await within.getByLabel(menu).first().click();
  await within.getByRole("button", { name: action, exact: true }).click();
}
