import { readdirSync, readFileSync } from "node:fs";
import { z } from "zod";
import { YES } from "#server/domain/cafes/answers.ts";
import { BRAND_IDS } from "#server/domain/cafes/brands/brands.ts";
import type { Tx } from "#server/platform/database/connection.ts";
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
  cityId: z.string(),
  brandId: z.enum(BRAND_IDS),
  compiledOn: z.iso.date(),
  shops: z.array(entrySchema),
});

export interface StarterFile {
  readonly name: string;
  readonly checksum: string;
  readonly cityId: string;
  /** What its listings' source ids begin with. */
  readonly namespace: string;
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

function parse(text: string): Pick<StarterFile, "cityId" | "namespace" | "listings"> {
  const { cityId, brandId, compiledOn, shops } = fileSchema.parse(JSON.parse(text));
  const namespace = `starter:${brandId}/`;
  return {
    cityId,
    namespace,
    listings: shops.map(({ key, longitude, latitude, ...entry }, index) => ({
      ...entry,
      row: index + 1,
      source: "STARTER",
      sourceId: namespace + key,
      sourceDate: compiledOn,
      brandId,
      coordinates: { longitude, latitude },
    })),
  };
}

/** Closes the listings that have left their file, unless something has confirmed them. Gives their ids. */
export async function withdrawDropped(
  tx: Tx,
  { cityId, namespace, listings }: StarterFile,
): Promise<string[]> {
  const sourceId = {
    startsWith: namespace,
    notIn: listings.flatMap((listing) => listing.sourceId ?? []),
  };
  const dropped = await tx.shop.updateManyAndReturn({
    where: {
      cityId,
      verified: false,
      state: { not: "CLOSED" },
      links: { some: { sourceId } },
      answers: { none: { question: "STILL_THERE", value: YES } },
    },
    data: { state: "CLOSED", revision: { increment: 1 } },
  });
  return dropped.map(({ id }) => id);
}
