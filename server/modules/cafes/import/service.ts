import { z } from "zod";
import { BRAND_IDS } from "#server/domain/cafes/brands.ts";
import { CITY_IDS, type CityId } from "#server/domain/cafes/cities.ts";
import { utcDay } from "#server/domain/days.ts";
import type { ImportReport } from "#server/domain/cafes/import.ts";
import { type Caller, requireAdmin } from "#server/modules/access/caller.ts";
import { recordAdminAction } from "#server/modules/access/admin-log.ts";
import { lockAdmin } from "#server/modules/access/member-lock.ts";
import type { Catalogue } from "#server/modules/cafes/shops/catalogue.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import type { Platform } from "#server/platform/platform.ts";
import { UserError } from "#server/platform/user-error.ts";
import type { Listing } from "./listing.ts";
import { planImport, type Tally } from "./plan.ts";
import { readApart } from "./read-apart.ts";
import { reportOf } from "./report.ts";
import { readNewStarterFiles } from "./starter-catalogue.ts";
import { lockCity, writeCity } from "#server/modules/cafes/records/store.ts";

export interface ImportRequest {
  readonly cityId: CityId;
  readonly listings: readonly Listing[];
  /** The listings are all of OpenStreetMap's cafés in the city: retire those that have left it. */
  readonly isComplete?: boolean;
  readonly dryRun?: boolean;
}

export interface ImportOutcome extends Tally {
  readonly notes: readonly string[];
}

export interface ShopImportService {
  /** All of it or none of it. */
  run: (request: ImportRequest) => Promise<ImportOutcome>;
  /** An admin's upload. `receive` is called only once they are known to be one. */
  upload: (caller: Caller, query: unknown, receive: () => Promise<Buffer>) => Promise<ImportReport>;
  /** Loads the starter files that are new or have changed, and says how many shops that added. */
  seed: () => Promise<number>;
}

const uploadOptions = z.object({
  city: z.enum(CITY_IDS),
  brand: z.enum(BRAND_IDS).optional(),
  encoding: z.string().optional(),
  preview: z.stringbool().default(false),
});

export function createShopImportService({ db }: Platform, catalogue: Catalogue): ShopImportService {
  return {
    run: (request) =>
      catalogue.change({ cityId: request.cityId }, (tx) => applyImport(tx, request)),

    async upload(caller, query, receive) {
      const admin = await requireAdmin(caller);
      const { data: options, error } = uploadOptions.safeParse(query);
      if (error) throw new UserError("INVALID_INPUT", z.prettifyError(error));
      const { city: cityId, brand: brandId, encoding, preview: dryRun } = options;
      const reading = await readApart({ cityId, brandId, encoding, bytes: await receive() });

      return catalogue.change({ cityId }, async (tx) => {
        await lockAdmin(tx, admin);
        const outcome = await applyImport(tx, { cityId, listings: reading.listings, dryRun });
        const changes = (["added", "updated", "retired"] as const).map((field) => ({
          field,
          before: null,
          after: String(outcome[field]),
        }));
        if (!dryRun)
          await recordAdminAction(tx, admin, "SHOPS_IMPORTED", { name: cityId, changes });
        return reportOf(reading, outcome);
      });
    },

    async seed() {
      const loaded = new Set((await db.catalogueFile.findMany()).map((file) => file.checksum));
      let added = 0;
      for (const { name, checksum, ...request } of readNewStarterFiles(loaded)) {
        const outcome = await catalogue.change({ cityId: request.cityId }, async (tx) => {
          const file = { name, checksum };
          await tx.catalogueFile.upsert({ where: { name }, create: file, update: file });
          return applyImport(tx, request);
        });
        added += outcome.added;
      }
      return added;
    },
  };
}

/** Belongs inside `catalogue.change`. */
export async function applyImport(tx: Tx, request: ImportRequest): Promise<ImportOutcome> {
  const { changes, tally, notes } = planImport(
    request.listings,
    await lockCity(tx, request.cityId),
    { today: utcDay(new Date()), isComplete: request.isComplete ?? false },
  );
  if (!request.dryRun) await writeCity(tx, request.cityId, changes);
  return { ...tally, notes };
}
