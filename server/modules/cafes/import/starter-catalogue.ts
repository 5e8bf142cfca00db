import { readdirSync, readFileSync } from "node:fs";
import { z } from "zod";
import { BRAND_IDS } from "#server/domain/cafes/brands.ts";
import { CITY_IDS, type CityId } from "#server/domain/cafes/cities.ts";
import { projectFile } from "#server/platform/project-files.ts";
import { sha256 } from "#server/platform/sha256.ts";
import { type Listing, listingSchema } from "./listing.ts";

const FOLDER = "prisma/catalogue";

const entrySchema = listingSchema
  .omit({ row: true, source: true, sourceId: true, sourceDate: true, coordinates: true })
  .extend({ key: z.string().min(1), longitude: z.number(), latitude: z.number() })
  .strict();

const fileSchema = z.object({
  version: z.literal(1),
  cityId: z.enum(CITY_IDS),
  brandId: z.enum(BRAND_IDS),
  compiledOn: z.iso.date(),
  shops: z.array(entrySchema),
});

export interface StarterFile {
  readonly name: string;
  readonly checksum: string;
  readonly cityId: CityId;
  readonly listings: Listing[];
}

/** The files whose checksums are not among those already loaded. */
export function readNewStarterFiles(loaded: ReadonlySet<string>): StarterFile[] {
  return readdirSync(projectFile(FOLDER))
    .filter((name) => name.endsWith(".json"))
    .sort()
    .flatMap((name) => {
      const text = readFileSync(projectFile(FOLDER, name), "utf8");
      const checksum = sha256(text, "hex");
      return loaded.has(checksum) ? [] : { name, checksum, ...parse(text) };
    });
}

function parse(text: string): Pick<StarterFile, "cityId" | "listings"> {
  const { cityId, brandId, compiledOn, shops } = fileSchema.parse(JSON.parse(text));
  return {
    cityId,
    listings: shops.map(({ key, longitude, latitude, ...entry }, index) => ({
      ...entry,
      row: index + 1,
      source: "STARTER",
      sourceId: `starter:${brandId}/${key}`,
      sourceDate: compiledOn,
      brandId,
      coordinates: { longitude, latitude },
    })),
  };
}
