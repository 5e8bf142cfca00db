import { isCityId } from "#server/domain/cafes/cities.ts";
import { type Caller, type Member, requireMember } from "#server/modules/access/caller.ts";
import { EMAIL_CHANGE } from "#server/modules/accounts/credentials/links.ts";
import { recipientOf } from "#server/modules/accounts/credentials/mail.ts";
import { createPasswordCheck } from "#server/modules/accounts/credentials/password-check.ts";
import type { Catalogue, ChangedShops } from "#server/modules/cafes/shops/catalogue.ts";
import { createCommentFeed } from "#server/modules/community/comments/feed.ts";
import type { PhotoService } from "#server/modules/photos/service.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import type { Platform } from "#server/platform/platform.ts";
import { revokeTokens } from "#server/platform/tokens.ts";

export interface DeletionService {
  /** The database's cascades take all that is the member's. Shops that they suggested stay. */
  remove: (caller: Caller, password: string) => Promise<{ id: string }>;
}

export function createDeletionService(
  platform: Platform,
  catalogue: Catalogue,
  photos: PhotoService,
): DeletionService {
  const checkPassword = createPasswordCheck(platform);
  const feed = createCommentFeed(platform.events);

  async function announceCommentsGone(tx: Tx, { id: authorId }: Member): Promise<void> {
    const select = { id: true, shopId: true };
    for (const comment of await tx.comment.findMany({ where: { authorId }, select })) {
      await feed.announceRemoved(tx, comment);
    }
  }

  return {
    async remove(caller, password) {
      const member = await requireMember(caller);
      const lockAndRecheck = await checkPassword(member, password);

      await catalogue.changeSeveral(async (tx) => {
        await lockAndRecheck(tx);
        // This stronger lock also holds back a new comment or rating, which would go unannounced.
        await tx.$queryRaw`SELECT 1 FROM users WHERE id = ${member.id} FOR UPDATE`;
        const rated = await ratedShops(tx, member);
        await announceCommentsGone(tx, member);
        await withdrawMail(tx, member);
        await revokeTokens(tx, member.id);
        await tx.user.delete({ where: { id: member.id } });
        return rated;
      });
      caller.signedOut();
      await photos.purge();
      return { id: member.id };
    },
  };
}

async function ratedShops(tx: Tx, { id: userId }: Member): Promise<ChangedShops[]> {
  const shops = await tx.shop.findMany({
    where: { ratings: { some: { userId } } },
    select: { id: true, cityId: true },
  });
  return shops.flatMap(({ id, cityId }) => (isCityId(cityId) ? { cityId, shopId: id } : []));
}

/** Issues of the newsletter still go out: a subscription belongs to an address, not an account. */
async function withdrawMail(tx: Tx, member: Member): Promise<void> {
  const { email } = await recipientOf(tx, member);
  const changes = await tx.token.findMany({
    where: { subject: member.id, purpose: EMAIL_CHANGE.purpose },
  });
  const addresses = [email, ...changes.flatMap(({ detail }) => detail ?? [])];
  await tx.queuedMail.deleteMany({ where: { recipient: { in: addresses }, batchId: null } });
}
