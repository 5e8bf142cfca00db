/** An account as `account.json` has it. Every column is named, so that no secret joins by accident. */
import type { Db } from "#server/platform/database/connection.ts";
import type { Member } from "#server/modules/access/caller.ts";

/** Raise the version when a field is removed or changes its meaning. */
const FORMAT = { format: "beanbelt-account", version: 1 } as const;

const shop = { select: { id: true, cityId: true, name: true } } as const;
const OLDEST_FIRST = { createdAt: "asc" } as const;

export async function accountRecord(db: Db, { id }: Member): Promise<object> {
  const {
    comments,
    ratings,
    savedShops,
    reports,
    commentReports,
    suggestions,
    sessions,
    accessTokens,
    ...profile
  } = await db.user.findUniqueOrThrow({
    where: { id },
    select: {
      id: true,
      email: true,
      fullName: true,
      locale: true,
      timezone: true,
      role: true,
      suspensionReason: true,
      createdAt: true,
      comments: {
        select: { id: true, shop, text: true, hiddenAt: true, createdAt: true },
        orderBy: OLDEST_FIRST,
      },
      ratings: { select: { shop, stars: true, updatedAt: true }, orderBy: { updatedAt: "asc" } },
      savedShops: { select: { shop, createdAt: true }, orderBy: OLDEST_FIRST },
      reports: {
        select: { shop, kind: true, text: true, status: true, createdAt: true },
        orderBy: OLDEST_FIRST,
      },
      commentReports: {
        select: { commentId: true, reason: true, status: true, createdAt: true },
        orderBy: OLDEST_FIRST,
      },
      suggestions: {
        select: {
          cityId: true,
          name: true,
          localAddress: true,
          englishAddress: true,
          longitude: true,
          latitude: true,
          features: true,
          openingHours: true,
          status: true,
          rejectionReason: true,
          shopId: true,
          createdAt: true,
        },
        orderBy: OLDEST_FIRST,
      },
      sessions: {
        select: {
          browser: true,
          system: true,
          remembered: true,
          createdAt: true,
          expiresAt: true,
        },
        orderBy: OLDEST_FIRST,
      },
      accessTokens: {
        select: { name: true, scopes: true, createdAt: true, expiresAt: true, lastUsedAt: true },
        orderBy: OLDEST_FIRST,
      },
    },
  });
  const newsletter = await db.newsletterSubscriber.findUnique({
    where: { email: profile.email },
    select: { locale: true, requestedAt: true, confirmedAt: true },
  });

  return {
    ...FORMAT,
    exportedAt: new Date(),
    profile,
    comments,
    ratings,
    savedShops,
    shopReports: reports,
    commentReports,
    suggestions,
    sessions,
    accessTokens,
    newsletter,
  };
}
