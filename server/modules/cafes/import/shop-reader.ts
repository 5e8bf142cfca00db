/** The program that `readApart` starts. It does one job. */
import type { BrandId } from "#server/domain/cafes/brands.ts";
import { CITIES, type CityId } from "#server/domain/cafes/cities.ts";
import type { ImportFailure } from "#server/domain/cafes/import.ts";
import { TableError } from "#server/platform/tables/table-error.ts";
import type { Reading } from "./listing.ts";
import { fetchCityCafes, type OverpassOptions } from "./overpass.ts";
import { ShopFileError } from "./read/shop-file-error.ts";
import { readShopBytes } from "./read/shop-file.ts";

interface FileJob {
  readonly cityId: CityId;
  readonly brandId: BrandId | undefined;
  readonly encoding: string | undefined;
  readonly bytes: Buffer;
}

export type ReaderJob = FileJob | { readonly cityId: CityId; readonly overpassUrl: string };

export type Progress = Parameters<OverpassOptions["onProgress"]>[1];

export type ReaderMessage =
  | { readonly stage: Progress }
  | { readonly reading: Reading }
  | (ImportFailure & { readonly message: string });

const MOST_COLUMNS = 20;

function tell(message: ReaderMessage): void {
  process.send?.(message);
}

async function read(job: ReaderJob): Promise<Reading> {
  const city = CITIES[job.cityId];
  if ("bytes" in job)
    return readShopBytes(job.bytes, { city, brandId: job.brandId, encoding: job.encoding });
  return fetchCityCafes(city, { url: job.overpassUrl, onProgress: (_, stage) => tell({ stage }) });
}

async function perform(job: ReaderJob): Promise<void> {
  try {
    tell({ reading: await read(job) });
  } catch (error) {
    if (!(error instanceof ShopFileError || error instanceof TableError)) throw error;
    const columns = "columns" in error ? error.columns?.slice(0, MOST_COLUMNS) : undefined;
    tell({ code: error.code, message: error.message, row: error.row, columns });
  }
}

process.once("message", (job: ReaderJob) => void perform(job));
// It must not outlive a server that was killed.
process.once("disconnect", () => process.exit());
