import { COMMENT_MAX_LENGTH } from "#server/domain/community/comments.ts";
import { builder } from "#server/graphql/builder.ts";
import { DeletedType } from "#server/graphql/common.ts";
import { orUserError } from "#server/graphql/errors.ts";
import { connectionOf, pageArgs } from "#server/graphql/paging.ts";
import { IDEMPOTENCY_KEY } from "#server/graphql/writes.ts";
import { AuthorType } from "#server/modules/access/schema.ts";
import { ShopObject } from "#server/modules/cafes/shops/schema.ts";
import type { Comment } from "./comment.ts";
import { COMMENT_PAGE } from "./lists.ts";

const CommentType = builder.objectRef<Comment>("Comment").implement({
  description: "What a member says about a shop.",
  fields: (t) => ({
    id: t.exposeID("id", { description: "Opaque and permanent." }),
    text: t.exposeString("text", { description: "Plain text, never markup." }),
    author: t.field({
      type: AuthorType,
      description: "Who wrote it.",
      resolve: (comment) => comment.author,
    }),
    createdAt: t.expose("createdAt", { type: "DateTime", description: "When it was posted." }),
  }),
});

const CommentConnection = connectionOf(CommentType);

builder.objectField(ShopObject, "comments", (t) =>
  t.field({
    type: CommentConnection,
    description: "Newest first.",
    args: pageArgs(COMMENT_PAGE),
    resolve: (shop, args, { services }) => services.comments.list(shop.id, args),
  }),
);

const PostCommentInput = builder.inputType("PostCommentInput", {
  description: "A new comment.",
  fields: (t) => ({
    shopId: t.id({ required: true, description: "The shop that it is about." }),
    text: t.string({
      required: true,
      description: `1 to ${COMMENT_MAX_LENGTH} code points, once trimmed.`,
    }),
    idempotencyKey: t.string(IDEMPOTENCY_KEY),
  }),
});

builder.mutationFields((t) => ({
  postComment: t.field({
    type: CommentType,
    errors: orUserError,
    description: "Comments on a shop. Members only.",
    args: { input: t.arg({ type: PostCommentInput, required: true, description: "The comment." }) },
    resolve: (_, { input }, { services, caller }) => services.comments.post(caller, input),
  }),
  deleteComment: t.field({
    type: DeletedType,
    errors: orUserError,
    description: "Deletes one of the member's own comments.",
    args: { id: t.arg.id({ required: true, description: "The comment's id." }) },
    resolve: (_, { id }, { services, caller }) => services.comments.remove(caller, id),
  }),
}));

const ListeningType = builder.objectRef<{ shopId: string }>("Listening").implement({
  description:
    "From now on no event is missed. Earlier ones may have been, so read the list again.",
  fields: (t) => ({ shopId: t.exposeID("shopId", { description: "The shop being followed." }) }),
});

const CommentEventUnion = builder.unionType("CommentEvent", {
  description: "A new comment, a removed one, or the start of listening.",
  types: [CommentType, DeletedType, ListeningType],
  resolveType(event) {
    if ("text" in event) return CommentType;
    return "id" in event ? DeletedType : ListeningType;
  },
});

const shopArgs = builder.args((t) => ({
  shopId: t.id({ required: true, description: "The shop to follow." }),
}));

builder.subscriptionFields((t) => ({
  commentAdded: t.field({
    type: CommentType,
    description: "Each new comment on a shop.",
    args: shopArgs,
    subscribe: (_, { shopId }, { services }) =>
      services.comments.follow(shopId, (e) => (e.kind === "added" ? e.comment : undefined)),
    resolve: (comment) => comment,
  }),
  commentRemoved: t.field({
    type: DeletedType,
    description: "Each comment that is removed from a shop.",
    args: shopArgs,
    subscribe: (_, { shopId }, { services }) =>
      services.comments.follow(shopId, (e) => (e.kind === "removed" ? e : undefined)),
    resolve: (removed) => removed,
  }),
  commentEvents: t.field({
    type: CommentEventUnion,
    description: "All that a live list needs, on one connection. The first event is `Listening`.",
    args: shopArgs,
    subscribe: (_, { shopId }, { services }) => services.comments.follow(shopId, (event) => event),
    resolve: (event) => (event.kind === "added" ? event.comment : event),
  }),
}));
