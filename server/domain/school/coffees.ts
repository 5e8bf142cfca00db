/** The coffees that the guides cover, by the ids that links use. */

export const ORIGIN_IDS = [
  "ethiopia",
  "colombia",
  "brazil",
  "kenya",
  "guatemala",
  "costa-rica",
  "indonesia",
] as const;
export type OriginId = (typeof ORIGIN_IDS)[number];

/** In the order that settles a tie in the lifestyle quiz. */
export const VARIETAL_IDS = ["bourbon", "typica", "sl28", "geisha"] as const;
export type VarietalId = (typeof VARIETAL_IDS)[number];

export const VARIETY_IDS = [
  "arabica",
  "robusta",
  "liberica",
  "yirgacheffe",
  "colombia",
  "kona",
] as const;
export type VarietyId = (typeof VARIETY_IDS)[number];

export const PROCESSES = ["washed", "natural", "honey", "wet-hulled"] as const;
export type Process = (typeof PROCESSES)[number];

/** How strongly a coffee shows a quality. */
export type Intensity = 1 | 2 | 3 | 4 | 5;
