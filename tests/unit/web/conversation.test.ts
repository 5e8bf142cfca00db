import { expect, test } from "vitest";
import { threadsOf } from "#web/ui/community/conversation/changes.ts";

const comment = (id, parentId = null) => ({
  id,
  parentId,
  text: id,
  revision: 1,
  author: { id: `author of ${id}` },
  createdAt: `2026-01-01T00:00:0${id}.000Z`,
});
const thread = (id, ...replies) => ({
  id,
  comment: comment(id),
  replies: { nodes: replies.map((reply) => comment(reply, id)), pageInfo: { hasNextPage: false } },
});
const posted = (id, parentId?) => ({ __typename: "CommentPosted", comment: comment(id, parentId) });
const removed = (commentId) => ({ __typename: "CommentRemoved", commentId });
const edited = (id, revision, text) => ({
  __typename: "CommentEdited",
  comment: { ...comment(id), revision, text },
});

test.each([
  ["one's own comment, by answer, event and page", [posted("2"), posted("2")], "2; 1 3 4"],
  ["comments that the page lacks, out of order", [posted("6"), posted("5")], "6; 5; 2; 1 3 4"],
  [
    "replies, to a listed and to a new thread",
    [posted("7", "5"), posted("5"), posted("6", "1")],
    "5 7; 2; 1 3 4 6",
  ],
  ["a reply in a thread that is not shown yet", [posted("5", "0")], "2; 1 3 4"],
  ["a removed parent", [removed("1")], "2; - 3 4"],
  ["a removal that overtakes its reply", [removed("5"), posted("5", "2")], "2; 1 3 4"],
  ["edits out of order", [edited("3", 3, "new"), edited("3", 2, "old")], "2; 1 new 4"],
])("%s", (_, changes, shown) => {
  const threads = threadsOf([thread("2"), thread("1", "4", "3")], changes);
  const texts = threads.map(({ comment, replies }) =>
    [comment, ...replies].map((one) => one?.text ?? "-").join(" "),
  );
  expect(texts.join("; ")).toBe(shown);
});
