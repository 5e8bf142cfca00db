import { checkPlace } from "#server/domain/cafes/cities/city-details.ts";
import { foldText } from "#server/domain/search-text.ts";
import { tidy } from "#server/domain/validation.ts";
import { recordAdminAction } from "#server/modules/access/admin-log.ts";
import {
  type Caller,
  type Member,
  requireAdmin,
  requireContributor,
} from "#server/modules/access/caller.ts";
import { lockAdmin, lockContributor } from "#server/modules/access/member-lock.ts";
import type { CityDirectory } from "#server/modules/cafes/cities/directory.ts";
import type { CityRequest } from "#server/platform/database/generated/client/client.ts";
import {
  type Page,
  type PageLimits,
  pageNewestFirst,
  type PageRequest,
} from "#server/platform/paging.ts";
import type { Platform } from "#server/platform/platform.ts";
import { refuseInvalid, UserError } from "#server/platform/user-error.ts";
import { asksFor, type OnRequestsDecided, PENDING, requestsLike } from "./requests.ts";

export const REQUEST_PAGE: PageLimits = { usual: 20, most: 100 };
export const MOST_WANTED = 100;

/** The requests that name one city alike. It goes by the id of one of them. */
export interface WantedCity {
  readonly id: string;
  readonly name: string;
  readonly countryCode: string | null;
  readonly memberCount: number;
  readonly lastRequestedAt: Date;
}

export interface CityRequestService {
  /** Asking again gives the request that is waiting. One for a city that is there is answered at once. */
  request: (
    caller: Caller,
    input: { name: string; countryCode?: string | null },
  ) => Promise<CityRequest>;
  listOwn: (member: Member, request: PageRequest) => Promise<Page<CityRequest>>;
  /** The most wanted first. */
  wanted: (caller: Caller) => Promise<WantedCity[]>;
  dismiss: (caller: Caller, id: string) => Promise<{ id: string }>;
}

export function createCityRequestService(
  { db, rateLimits }: Platform,
  cities: CityDirectory,
  onDismissed: OnRequestsDecided,
): CityRequestService {
  return {
    async request(caller, input) {
      const member = await requireContributor(caller);
      const name = tidy(input.name);
      const countryCode = tidy(input.countryCode).toUpperCase() || null;
      refuseInvalid(checkPlace(name, countryCode));
      await rateLimits.spend("city-request", member);

      const key = { userId: member.id, foldedName: foldText(name), countryCode };
      const city = (await cities.listed()).find((one) => asksFor(key, one));
      const outcome = city ? ({ status: "APPROVED", cityId: city.id } as const) : PENDING;
      return db.$transaction(async (tx) => {
        await lockContributor(tx, member);
        const earlier = await tx.cityRequest.findFirst({ where: { ...key, ...outcome } });
        return earlier ?? tx.cityRequest.create({ data: { ...key, name, ...outcome } });
      });
    },

    listOwn: ({ id: userId }, request) =>
      pageNewestFirst(request, REQUEST_PAGE, {
        query: { where: { userId } },
        find: (query) => db.cityRequest.findMany(query),
        count: () => db.cityRequest.count({ where: { userId } }),
      }),

    async wanted(caller) {
      await requireAdmin(caller);
      return db.$queryRaw<WantedCity[]>`
        SELECT min(id) AS id, min(name) AS name, country_code AS "countryCode",
          count(*)::int AS "memberCount", max(created_at) AS "lastRequestedAt"
        FROM city_requests WHERE status = 'PENDING' AND city_id IS NULL
        GROUP BY folded_name, country_code
        ORDER BY "memberCount" DESC, "lastRequestedAt" DESC LIMIT ${MOST_WANTED}`;
    },

    async dismiss(caller, id) {
      const admin = await requireAdmin(caller);
      await db.$transaction(async (tx) => {
        await lockAdmin(tx, admin);
        const where = await requestsLike(tx, id);
        const dismissed = await tx.cityRequest.updateManyAndReturn({
          where,
          data: { status: "REJECTED" },
        });
        const [first] = dismissed;
        if (!first) throw new UserError("NOT_FOUND", "No such request is waiting.");
        await recordAdminAction(tx, admin, "CITY_REQUEST_DISMISSED", { name: first.name });
        await onDismissed(tx, dismissed, admin);
      });
      return { id };
    },
  };
}
