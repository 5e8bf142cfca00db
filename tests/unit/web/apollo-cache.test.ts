import { expect, test } from "vitest";
import { createCache } from "#web/lib/api/cache.ts";
import { CommentsDocument } from "#web/ui/community/conversation/conversation.generated.ts";

const SHOP = { id: "s", isShop: true };
const replies = {
  __typename: "CommentConnection",
  nodes: [],
  pageInfo: { __typename: "PageInfo", hasNextPage: false },
};

/** The threads that the cache holds once these pages have arrived, each with its `after`. */
function listAfter(pages) {
  const cache = createCache();
  for (const [after, numbers] of pages) {
    const threads = {
      __typename: "CommentThreadConnection",
      nodes: numbers.map((n) => ({
        __typename: "CommentThread",
        id: `${n}`,
        comment: null,
        replies,
      })),
      pageInfo: { __typename: "PageInfo", hasNextPage: true, endCursor: `after ${numbers.at(-1)}` },
    };
    const data = { shop: { __typename: "Shop", id: "s", threads } };
    cache.writeQuery({ query: CommentsDocument, variables: { ...SHOP, after }, data });
  }
  const { shop } = cache.readQuery({ query: CommentsDocument, variables: SHOP });
  return shop.threads.nodes.map(({ id }) => Number(id));
}

test.each([
  ["a later page is added", [["after 1", [0]]], [2, 1, 0]],
  [
    "a page that arrives twice is added once",
    [
      ["after 1", [0]],
      ["after 1", [0]],
    ],
    [2, 1, 0],
  ],
  [
    "a page that no longer joins up is dropped",
    [
      [undefined, [5, 4]],
      ["after 1", [0]],
    ],
    [5, 4],
  ],
])("%s", (_, pages, list) => {
  expect(listAfter([[undefined, [2, 1]], ...pages])).toEqual(list);
});
