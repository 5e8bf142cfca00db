import { expect, test } from "vitest";
import { threadOf } from "#web/features/cafes/comments/thread.ts";

const comment = (n) => ({
  __typename: "Comment",
  id: `c${n}`,
  createdAt: `2026-01-01T00:00:0${n}.000Z`,
});
const deleted = (n) => ({ __typename: "Deleted", id: `c${n}` });

test.each([
  ["one's own comment, by answer, event and page", [3, 2, 1], [comment(3), comment(3)], [3, 2, 1]],
  ["a comment that the page lacks", [2, 1], [comment(3)], [3, 2, 1]],
  ["a removal that overtakes a page", [2, 1], [deleted(2)], [1]],
  ["a removal that overtakes its comment", [1], [deleted(2), comment(2)], [1]],
  ["events out of order", [2, 1], [comment(4), comment(3)], [4, 3, 2, 1]],
])("%s", (_, listed, events, shown) => {
  expect(threadOf(listed.map(comment), events)).toEqual(shown.map(comment));
});
