/** The program that `readApart` starts. It does one job. */
import type { City } from "#server/domain/cafes/cities/cities.ts";
import { answerCalls } from "#server/platform/work/subprocess.ts";
import type { Reading } from "./listing.ts";
import { fetchCityCafes, type OverpassOptions } from "./overpass.ts";
import type { ListReading, ReadOptions } from "./read/reading.ts";
import { readShopBytes } from "./read/shop-file.ts";

export type Progress = Parameters<OverpassOptions["onProgress"]>[1];

export interface ReaderCalls {
  read: (bytes: Buffer, options: ReadOptions) => Promise<ListReading>;
  fetch: (city: City, overpassUrl: string) => Promise<Reading>;
}

export interface ReaderEvents {
  progressed: (stage: Progress) => void;
}

const server = answerCalls<ReaderCalls, ReaderEvents>({
  read: readShopBytes,
  fetch: (city, url): Promise<Reading> =>
    fetchCityCafes(city, { url, onProgress: (_, stage) => void server.progressed.asEvent(stage) }),
});
