import type { City } from "#server/domain/cafes/cities/cities.ts";
import { type Caller, type Member, requireMember } from "#server/modules/access/caller.ts";
import { lockContributor, lockMember } from "#server/modules/access/member-lock.ts";
import type { Catalogue } from "#server/modules/cafes/shops/catalogue.ts";
import type { ShopService } from "#server/modules/cafes/shops/service.ts";
import type { Shop } from "#server/modules/cafes/shops/shop.ts";
import { holdSurvivor } from "#server/modules/cafes/shops/store.ts";
import type { ShopAnswer } from "#server/platform/database/generated/client/client.ts";
import {
  type Page,
  type PageLimits,
  pageNewestFirst,
  type PageRequest,
} from "#server/platform/paging.ts";
import type { Platform } from "#server/platform/platform.ts";
import { type AnswerInput, valuesByQuestion } from "./input.ts";

export const ANSWER_PAGE: PageLimits = { usual: 20, most: 100 };
export const MOST_WANTED = 4;

export interface ShopAnswerService {
  /** A member has one answer to each question, so sending it again changes only its date. */
  answer: (caller: Caller, input: AnswerInput & { shopId: string }) => Promise<Shop>;
  ownAnswers: (member: Member, shop: Shop) => Promise<ShopAnswer[]>;
  /** About every shop. */
  list: (member: Member, request: PageRequest) => Promise<Page<ShopAnswer>>;
  /** Open cafés whose features or hours nobody has told, the most recommended first. */
  wanted: (city: City) => Promise<Shop[]>;
}

export function createShopAnswerService(
  { db, rateLimits }: Platform,
  shops: ShopService,
  catalogue: Catalogue,
): ShopAnswerService {
  return {
    async answer(caller, { shopId, ...input }) {
      const member = await requireMember(caller);
      const shop = await shops.require(shopId);
      await rateLimits.spend("answer", member);
      const values = valuesByQuestion(input);

      await catalogue.changeSeveral(async (tx) => {
        // A suspended member may still take an answer back.
        await (values.size > 0 ? lockContributor : lockMember)(tx, member);
        const key = { shopId: await holdSurvivor(tx, shop.id), userId: member.id };
        const replaced = [...values.keys(), ...(input.withdrawn ?? [])];
        await tx.shopAnswer.deleteMany({ where: { ...key, question: { in: replaced } } });
        await tx.shopAnswer.createMany({
          data: [...values].map(([question, value]) => ({ ...key, question, value })),
        });
        return [{ cityId: shop.city.id, shopId: key.shopId }];
      });
      return shops.require(shop.id);
    },

    ownAnswers: ({ id: userId }, { id: shopId }) =>
      db.shopAnswer.findMany({ where: { userId, shopId }, orderBy: { question: "asc" } }),

    list: ({ id: userId }, request) =>
      pageNewestFirst(request, ANSWER_PAGE, {
        query: { where: { userId } },
        find: (query) => db.shopAnswer.findMany(query),
        count: () => db.shopAnswer.count({ where: { userId } }),
      }),

    async wanted({ id: cityId }) {
      const rows = await db.shopIndex.findMany({
        where: {
          cityId,
          isListed: true,
          isTrading: true,
          servesCoffee: true,
          OR: [{ hasFeatures: false }, { hasHours: false }],
        },
        orderBy: [{ hasFeatures: "asc" }, { score: "desc" }, { shopId: "asc" }],
        select: { shopId: true },
        take: MOST_WANTED,
      });
      return Promise.all(rows.map(({ shopId }) => shops.require(shopId)));
    },
  };
}
