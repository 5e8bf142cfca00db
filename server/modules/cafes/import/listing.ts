import { z } from "zod";
import { BRAND_IDS } from "#server/domain/cafes/brands/brands.ts";
import {
  LOCAL_TEXT_FIELDS,
  PLAIN_FIELDS,
  type PlainField,
  SHOP_FIELDS,
} from "#server/domain/cafes/fields.ts";
import type { SkipCode } from "#server/domain/cafes/import.ts";
import {
  MAIN_DRINKS,
  PRICE_RANGES,
  SHOP_FEATURES,
  SHOP_STATES,
  SHOP_TYPES,
} from "#server/domain/cafes/shops.ts";
import { recordOf } from "#server/domain/field-table.ts";
import { LOCALES } from "#server/domain/locales.ts";

const localText = z.partialRecord(z.enum([...LOCALES, "local"]), z.string().min(1));

function plainText({ format }: PlainField): z.ZodType<string, string> {
  return format === "url" ? z.url({ protocol: /^https?$/ }) : z.string().min(1);
}

/** One place as a source describes it. What the source does not say is left out. */
export const listingSchema = z.object({
  /** Where it stands in its file, counted from 1. */
  row: z.int().positive(),
  source: z.enum(["STARTER", "OPENSTREETMAP", "IMPORT"]),
  /** The source's own id, behind its namespace: `osm:node/1`, `file:A17`, `starter:noc/x`. */
  sourceId: z.string().min(1).optional(),
  /** The day on which the source's data was current. */
  sourceDate: z.iso.date().optional(),
  ...recordOf(LOCAL_TEXT_FIELDS, () => localText.optional()),
  ...recordOf(PLAIN_FIELDS, (name) => plainText(SHOP_FIELDS[name]).optional()),
  name: localText,
  coordinates: z.object({ longitude: z.number(), latitude: z.number() }),
  brandId: z.enum(BRAND_IDS).optional(),
  type: z.enum(SHOP_TYPES).optional(),
  state: z.enum(SHOP_STATES).optional(),
  priceRange: z.enum(PRICE_RANGES).optional(),
  mainDrink: z.enum(MAIN_DRINKS).optional(),
  features: z.partialRecord(z.enum(SHOP_FEATURES), z.boolean()).optional(),
  /** As the source writes it. */
  openingHours: z.string().min(1).optional(),
});
export type Listing = z.infer<typeof listingSchema>;

/** Why a row cannot be used. */
export interface Objection {
  /** Lets a page say the same in the reader's language. */
  readonly code: SkipCode;
  /** A sentence for the operator. */
  readonly reason: string;
}

export interface SkippedRow extends Objection {
  readonly row: number;
  readonly name?: string;
}

/** What a file or an Overpass answer holds for one city. */
export interface Reading {
  readonly listings: Listing[];
  readonly skipped: SkippedRow[];
  /** Choices that the reader made and the operator should know of, such as which column it took. */
  readonly notes: string[];
}
