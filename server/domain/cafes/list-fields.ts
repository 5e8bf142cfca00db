import { LOCALES } from "#server/domain/locales.ts";
import { LOCAL_TEXT_FIELDS } from "./fields.ts";

/** The OpenStreetMap tag that each field of a café list stands for. */
const LIST_TAGS = {
  name: "name",
  address: "addr_full",
  district: "addr_district",
  description: "description",
  latitude: "latitude",
  longitude: "longitude",
  coordinates: "coordinates",
  id: "id",
  housenumber: "addr_housenumber",
  street: "addr_street",
  postcode: "addr_postcode",
  brand: "brand",
  branch: "branch",
  cuisine: "cuisine",
  category: "category",
  status: "status",
  price: "price_range",
  hours: "opening_hours",
  closed_days: "closed_days",
  website: "website",
  wifi: "internet_access",
  sockets: "power_supply",
  outdoor_seating: "outdoor_seating",
  dogs: "dog",
  quiet: "quiet",
  step_free: "wheelchair",
  filter_coffee: "drink_filter_coffee",
  beans_for_sale: "beans_for_sale",
  date: "check_date",
} as const;
export type BaseField = keyof typeof LIST_TAGS;

/** `name_ja` is the name in Japanese. */
export const TRANSLATED_FIELDS = LOCAL_TEXT_FIELDS.flatMap((base) =>
  LOCALES.map((locale) => ({ base, locale, field: `${base}_${locale}` as const })),
);

/** What a column of a café list can fill. */
export type ListField = BaseField | (typeof TRANSLATED_FIELDS)[number]["field"];

export const LIST_FIELDS: readonly ListField[] = [
  ...(Object.keys(LIST_TAGS) as BaseField[]),
  ...TRANSLATED_FIELDS.map(({ field }) => field),
];

/** An address may be spread over several lines. */
export const REPEATABLE_FIELDS: readonly ListField[] = ["address"];

/** In a reading, for a column that fills no field but counts as the OpenStreetMap tag that it names. */
export const OSM_TAG = "osm_tag";

export function tagOf(field: ListField): string {
  const translated = TRANSLATED_FIELDS.find((one) => one.field === field);
  return translated
    ? `${LIST_TAGS[translated.base]}_${translated.locale}`
    : LIST_TAGS[field as BaseField];
}
