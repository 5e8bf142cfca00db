import { checkReason } from "#server/domain/access/reasons.ts";
import type { City } from "#server/domain/cafes/cities/cities.ts";
import { checkShopDetails, type ShopDetails } from "#server/domain/cafes/details.ts";
import type { ShopValues } from "#server/domain/cafes/fields.ts";
import { withLanguages } from "#server/domain/cafes/text.ts";
import { utcDay } from "#server/domain/days.ts";
import { pickText } from "#server/domain/locales.ts";
import { fieldErrorsOf, tidy } from "#server/domain/validation.ts";
import { ADMIN_PAGE, recordAdminAction } from "#server/modules/access/admin-log.ts";
import { type Admin, type Caller, requireAdmin } from "#server/modules/access/caller.ts";
import { lockAdmin } from "#server/modules/access/member-lock.ts";
import { refuseIfAbroad } from "#server/modules/cafes/cities/points.ts";
import { takeCityLock } from "#server/modules/cafes/cities/store.ts";
import { textOf, valuesOf, withCopiesUpdated } from "#server/modules/cafes/editing/details.ts";
import { type Neighbor, neighborsOf } from "#server/modules/cafes/editing/neighbors.ts";
import { changesBetween, editedPaths } from "#server/modules/cafes/records/edits.ts";
import { type StoredShop, valuesOfRow, writeCity } from "#server/modules/cafes/records/store.ts";
import type { ShopSources } from "#server/modules/cafes/shops/service.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import type { ShopSuggestion } from "#server/platform/database/generated/client/client.ts";
import type { Selection } from "#server/platform/database/selection.ts";
import { isId, shortId } from "#server/platform/ids.ts";
import { type Page, pageNewestFirst, type PageRequest } from "#server/platform/paging.ts";
import type { Platform } from "#server/platform/platform.ts";
import { refuseInvalid, UserError } from "#server/platform/user-error.ts";

export interface SuggestionReview {
  queue: (
    caller: Caller,
    request: PageRequest,
    selection: Selection<"ShopSuggestion">,
  ) => Promise<Page<ShopSuggestion>>;
  /** The shop that approving a suggestion unedited would make. */
  draftOf: (suggestion: ShopSuggestion) => Promise<ShopValues>;
  neighborsOf: (suggestion: ShopSuggestion) => Promise<Neighbor[]>;
  /** Approving again changes nothing, and so is refused if it brings details that the shop lacks. */
  approve: (
    caller: Caller,
    input: { id: string; details?: ShopDetails | null },
  ) => Promise<ShopSuggestion>;
  reject: (caller: Caller, input: { id: string; reason: string }) => Promise<ShopSuggestion>;
}

const PENDING = { status: "PENDING" } as const;

export function createSuggestionReview(
  { db }: Platform,
  { cities, catalogue, search }: ShopSources,
  onReviewed: (tx: Tx, suggestion: ShopSuggestion, by: Admin) => Promise<void>,
): SuggestionReview {
  return {
    async queue(caller, request, selection) {
      await requireAdmin(caller);
      return pageNewestFirst(request, ADMIN_PAGE, {
        query: { ...selection, where: PENDING },
        find: (query) => db.shopSuggestion.findMany(query),
        count: () => db.shopSuggestion.count({ where: PENDING }),
      });
    },

    draftOf: async (suggestion) => draftIn(await cities.require(suggestion.cityId), suggestion),

    async neighborsOf(suggestion) {
      const city = await cities.require(suggestion.cityId);
      return neighborsOf(search, { ...draftIn(city, suggestion), city });
    },

    async approve(caller, { id, details }) {
      const admin = await requireAdmin(caller);
      const suggestion = await find(db, id);
      const city = await cities.require(suggestion.cityId);
      if (details) refuseInvalid(checkShopDetails(city, details));
      const draft = draftIn(city, suggestion);
      const values = details
        ? withCopiesUpdated(draft, valuesOf({ mainDrink: draft.mainDrink, ...details }, city), city)
        : draft;
      await refuseIfAbroad(city, values.coordinates);
      const shopId = shortId();
      const shop: StoredShop = {
        id: shopId,
        values,
        edited: editedPaths(draft, values),
        source: "MEMBER",
        sourceDate: utcDay(new Date()),
        ownSources: null,
        writtenHours: null,
        verified: true,
      };

      return catalogue.change({ cityId: city.id, shopId }, async (tx) => {
        await lockAdmin(tx, admin);
        await takeCityLock(tx, city.id);
        const current = await find(tx, id);
        if (current.status === "APPROVED") {
          if (details && !(await isShopOf(tx, current, values))) throw alreadyReviewed();
          return current;
        }

        await writeCity(tx, city.id, { shops: [shop], links: [] });
        const approved = await settle(tx, id, { status: "APPROVED", shopId });
        const name = pickText(values.name, "en");
        const changes = changesBetween(draft, values);
        await recordAdminAction(tx, admin, "SUGGESTION_APPROVED", { shopId, name, changes });
        await onReviewed(tx, approved, admin);
        return approved;
      });
    },

    async reject(caller, { id, reason }) {
      const admin = await requireAdmin(caller);
      refuseInvalid(fieldErrorsOf({ reason: checkReason(reason) }));

      return db.$transaction(async (tx) => {
        await lockAdmin(tx, admin);
        const { name } = await find(tx, id);
        const rejected = await settle(tx, id, {
          status: "REJECTED",
          rejectionReason: tidy(reason),
        });
        const changes = [{ field: "reason", before: null, after: rejected.rejectionReason }];
        await recordAdminAction(tx, admin, "SUGGESTION_REJECTED", { name, changes });
        await onReviewed(tx, rejected, admin);
        return rejected;
      });
    },
  };
}

async function find(tx: Tx, id: string): Promise<ShopSuggestion> {
  const suggestion = isId(id) ? await tx.shopSuggestion.findUnique({ where: { id } }) : null;
  if (!suggestion) throw new UserError("NOT_FOUND", "There is no such suggestion.");
  return suggestion;
}

async function settle(
  tx: Tx,
  id: string,
  data: Partial<Pick<ShopSuggestion, "status" | "shopId" | "rejectionReason">>,
): Promise<ShopSuggestion> {
  const [settled] = await tx.shopSuggestion.updateManyAndReturn({
    where: { id, ...PENDING },
    data,
  });
  if (!settled) throw alreadyReviewed();
  return settled;
}

function alreadyReviewed(): UserError {
  return new UserError("CONFLICT", "This suggestion has already been reviewed.");
}

async function isShopOf(tx: Tx, { id }: ShopSuggestion, values: ShopValues): Promise<boolean> {
  const row = await tx.shop.findFirst({ where: { suggestions: { some: { id } } } });
  return row !== null && editedPaths(valuesOfRow(row), values).length === 0;
}

function draftIn(city: City, suggestion: ShopSuggestion): ShopValues {
  const { longitude, latitude, features, openingHours } = suggestion;
  const name = { local: suggestion.name };
  const address = textOf({ local: suggestion.localAddress, en: suggestion.englishAddress });
  return valuesOf(
    {
      name: withLanguages(name, city),
      address: withLanguages(address, city),
      coordinates: { longitude, latitude },
      features,
      openingHours,
    },
    city,
  );
}
