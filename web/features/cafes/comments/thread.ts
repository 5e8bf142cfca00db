import type { CommentFragment as Comment } from "./comments.generated.ts";

export type LiveEvent = Comment | { readonly __typename: "Deleted"; readonly id: string };

/**
 * The comments to show, newest first. Pages and live events arrive in any order, and one comment
 * can come by both, so the list is worked out from all that is known.
 */
export function threadOf(listed: readonly Comment[], events: readonly LiveEvent[]): Comment[] {
  const added = events.filter((event) => event.__typename === "Comment");
  const byId = new Map([...added, ...listed].map((comment) => [comment.id, comment]));
  for (const { __typename, id } of events) if (__typename === "Deleted") byId.delete(id);
  const order = (comment: Comment): string => comment.createdAt + comment.id;
  return [...byId.values()].sort((one, other) => (order(one) < order(other) ? 1 : -1));
}
