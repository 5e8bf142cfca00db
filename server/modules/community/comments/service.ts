import { checkComment } from "#server/domain/community/comments.ts";
import { fieldErrorsOf, tidy } from "#server/domain/validation.ts";
import { type Caller, requireContributor, requireMember } from "#server/modules/access/caller.ts";
import type { ShopService } from "#server/modules/cafes/shops/service.ts";
import { isId } from "#server/platform/ids.ts";
import type { Platform } from "#server/platform/platform.ts";
import { refuseInvalid, UserError } from "#server/platform/user-error.ts";
import { type Comment, PUBLIC_COLUMNS } from "./comment.ts";
import { type CommentEvent, createCommentFeed } from "./feed.ts";
import { createCommentLists, type ListComments } from "./lists.ts";

export interface CommentService {
  list: ListComments;
  post: (caller: Caller, input: { shopId: string; text: string }) => Promise<Comment>;
  remove: (caller: Caller, id: string) => Promise<{ id: string }>;
  follow: <Value>(
    shopId: string,
    select: (event: CommentEvent) => Value | undefined,
  ) => Promise<AsyncIterable<Value>>;
}

export function createCommentService(
  { db, events, rateLimit }: Platform,
  shops: ShopService,
): CommentService {
  const feed = createCommentFeed(events);
  const posts = rateLimit({ name: "comment", times: 20, perSeconds: 60 });

  return {
    list: createCommentLists(db),

    async post(caller, input) {
      const member = await requireContributor(caller);
      refuseInvalid(fieldErrorsOf({ text: checkComment(input.text) }));
      const shop = await shops.require(input.shopId);
      await posts.spend(member.id);

      return db.$transaction(async (tx) => {
        const comment = await tx.comment.create({
          data: { shopId: shop.id, authorId: member.id, text: tidy(input.text) },
          select: PUBLIC_COLUMNS,
        });
        await feed.announceAdded(tx, comment);
        return comment;
      });
    },

    async remove(caller, id) {
      const member = await requireMember(caller);
      const where = { id, authorId: member.id };

      return db.$transaction(async (tx) => {
        const comment = isId(id) ? await tx.comment.findUnique({ where }) : null;
        if (!comment) throw new UserError("NOT_FOUND", "You have no such comment.");
        const { count } = await tx.comment.deleteMany({ where });
        if (count > 0) await feed.announceRemoved(tx, comment);
        return { id };
      });
    },

    follow: async (shopId, select) => feed.follow((await shops.require(shopId)).id, select),
  };
}
