import { z } from "zod";
import { BRAND_IDS } from "#server/domain/cafes/brands/brands.ts";
import type { City } from "#server/domain/cafes/cities/cities.ts";
import { utcDay } from "#server/domain/days.ts";
import type { ImportEffects, ImportReport } from "#server/domain/cafes/import.ts";
import { type Caller, requireAdmin } from "#server/modules/access/caller.ts";
import { recordAdminAction } from "#server/modules/access/admin-log.ts";
import { lockAdmin } from "#server/modules/access/member-lock.ts";
import { indexShops } from "#server/modules/cafes/shops/indexing.ts";
import type { ShopSources } from "#server/modules/cafes/shops/service.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import type { Platform } from "#server/platform/platform.ts";
import { CHOICES_QUERY, type Memory } from "#server/platform/tables/choices.ts";
import { loadMemories, remember } from "#server/platform/tables/memories.ts";
import { UserError } from "#server/platform/user-error.ts";
import type { Listing } from "./listing.ts";
import { planImport, type Tally } from "./plan.ts";
import { readApart } from "./read-apart.ts";
import { fileReportOf } from "./report.ts";
import { readNewStarterFiles, withdrawDropped } from "./starter-catalogue.ts";
import { recordImport } from "./undo/steps.ts";
import { lockCity, writeCity } from "#server/modules/cafes/records/store.ts";

export interface ImportRequest {
  readonly city: City;
  readonly listings: readonly Listing[];
  /** The listings are all of OpenStreetMap's cafés in the city: retire those that have left it. */
  readonly isComplete?: boolean;
  readonly dryRun?: boolean;
  /** What was chosen for the file, to keep for the next one like it. */
  readonly memory?: Memory;
}

export interface ImportOutcome extends Tally, ImportEffects {
  readonly notes: readonly string[];
}

export interface ShopImportService {
  /** All of it or none of it. */
  run: (request: Omit<ImportRequest, "city"> & { cityId: string }) => Promise<ImportOutcome>;
  /** An admin's upload. `receive` is called only once they are known to be one. */
  upload: (caller: Caller, query: unknown, receive: () => Promise<Buffer>) => Promise<ImportReport>;
  /** What was chosen for earlier files. */
  memories: () => Promise<Memory[]>;
  /** Loads the starter files that are new or have changed, and says how many shops that added. */
  seed: () => Promise<number>;
}

const uploadOptions = z
  .object({
    city: z.string(),
    brand: z.enum(BRAND_IDS).optional(),
    date: z.iso.date().optional(),
    preview: z.stringbool().default(false),
  })
  .and(CHOICES_QUERY);

export function createShopImportService(
  { db }: Platform,
  { cities, catalogue }: ShopSources,
): ShopImportService {
  return {
    memories: () => loadMemories(db, null),

    async run({ cityId, ...request }) {
      const city = await cities.require(cityId);
      return catalogue.change({ cityId }, (tx) => applyImport(tx, { ...request, city }));
    },

    async upload(caller, query, receive) {
      const admin = await requireAdmin(caller);
      const { data: options, error } = uploadOptions.safeParse(query);
      if (error) throw new UserError("INVALID_INPUT", z.prettifyError(error));
      const { city: cityId, brand: brandId, preview: dryRun, ...choices } = options;
      const city = await cities.findAny(cityId);
      if (!city) throw new UserError("INVALID_INPUT", "`city` is not the id of a city.");
      const context = {
        city,
        cities: await cities.listed(),
        memories: await loadMemories(db, null),
      };
      const bytes = await receive();
      const reading = await readApart(({ read }) =>
        read(bytes, { ...context, ...choices, brandId }),
      );
      const { listings, memory } = reading;

      return catalogue.change({ cityId }, async (tx) => {
        await lockAdmin(tx, admin);
        const outcome = await applyImport(tx, { city, listings, dryRun, memory });
        const changes = (["added", "updated", "retired"] as const).map((field) => ({
          field,
          before: null,
          after: String(outcome[field]),
        }));
        if (!dryRun)
          await recordAdminAction(tx, admin, "SHOPS_IMPORTED", { name: cityId, changes });
        return fileReportOf(reading, outcome);
      });
    },

    async seed() {
      const loaded = new Set((await db.catalogueFile.findMany()).map((file) => file.checksum));
      let added = 0;
      for (const file of readNewStarterFiles(loaded)) {
        const { name, checksum, cityId, listings } = file;
        const city = await cities.require(cityId);
        const outcome = await catalogue.change({ cityId }, async (tx) => {
          const row = { name, checksum };
          await tx.catalogueFile.upsert({ where: { name }, create: row, update: row });
          const applied = await applyImport(tx, { city, listings });
          await indexShops(tx, await withdrawDropped(tx, file));
          return applied;
        });
        added += outcome.added;
      }
      return added;
    },
  };
}

/** Belongs inside `catalogue.change`. */
export async function applyImport(tx: Tx, request: ImportRequest): Promise<ImportOutcome> {
  const { city, listings, isComplete = false, dryRun } = request;
  const { isInCity } = await import("#server/domain/cafes/cities/borders.ts");
  const stored = await lockCity(tx, city.id);
  const { writes, tally, ...findings } = planImport(listings, stored, {
    today: utcDay(new Date()),
    isComplete,
    covers: (point) => isInCity(city, point),
  });
  const outcome = { ...tally, ...findings, importId: null };
  if (dryRun) return outcome;

  await writeCity(tx, city.id, writes);
  await indexShops(
    tx,
    writes.shops.map(({ id }) => id),
  );
  if (isComplete) await tx.city.update({ where: { id: city.id }, data: { syncedAt: new Date() } });
  const isFile = !isComplete && listings.every(({ source }) => source !== "STARTER");
  if (!isFile) return outcome;
  const importId = await recordImport(tx, city.id, { stored, writes, tally });
  if (request.memory) await remember(tx, { userId: null, importId }, request.memory);
  return { ...outcome, importId };
}
