import { expect, test } from "vitest";
import { CommentsDocument } from "#web/features/cafes/comments/comments.generated.ts";
import { createCache } from "#web/lib/api/cache.ts";

const author = { __typename: "Author", id: "a", fullName: null };

/** The comments that the cache holds once these pages have arrived, each with its `after`. */
function listAfter(pages) {
  const cache = createCache();
  for (const [after, numbers] of pages) {
    const comments = {
      __typename: "CommentConnection",
      nodes: numbers.map((n) => ({
        __typename: "Comment",
        id: `${n}`,
        text: "",
        createdAt: "",
        author,
      })),
      pageInfo: { __typename: "PageInfo", hasNextPage: true, endCursor: `after ${numbers.at(-1)}` },
    };
    const data = { shop: { __typename: "Shop", id: "s", comments } };
    cache.writeQuery({ query: CommentsDocument, variables: { shopId: "s", after }, data });
  }
  const { shop } = cache.readQuery({ query: CommentsDocument, variables: { shopId: "s" } });
  return shop.comments.nodes.map(({ id }) => Number(id));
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
