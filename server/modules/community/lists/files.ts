/** A list as a file for a map app: GPX 1.1 or KML 2.2. */
import type { Coordinates } from "#server/domain/cafes/geo.ts";
import type { ShopState } from "#server/domain/cafes/shops.ts";
import { type ListFormat, listName } from "#server/domain/community/lists.ts";
import { type Locale, pickText, type Translated } from "#server/domain/locales.ts";
import { type Terms, termsOf } from "#server/modules/cafes/shops/terms.ts";
import { element, toXml } from "#server/platform/formats/xml.ts";
import type { WholeList } from "./reader.ts";

const STATE_WORDS: Partial<Record<ShopState, Translated>> = {
  TEMPORARILY_CLOSED: {
    en: "Temporarily closed",
    fr: "Fermé temporairement",
    zh: "暫停營業",
    ja: "一時休業中",
  },
  RESTRICTED: {
    en: "Restricted access",
    fr: "Accès restreint",
    zh: "僅限特定人士",
    ja: "利用者限定",
  },
  CLOSED: { en: "Permanently closed", fr: "Fermé définitivement", zh: "已歇業", ja: "閉店" },
};

/** A list in the reader's language. A text that is unknown is empty. */
interface Guide {
  readonly name: string;
  readonly description: string;
  readonly terms: Terms;
  readonly places: readonly Place[];
}

interface Place extends Coordinates {
  readonly name: string;
  readonly address: string;
  /** Most apps show nothing else, so it repeats the address. */
  readonly description: string;
}

const FORMATS = {
  gpx: { mediaType: "application/gpx+xml", write: toGpx },
  kml: { mediaType: "application/vnd.google-earth.kml+xml", write: toKml },
} as const satisfies Record<ListFormat, unknown>;

export interface ListFile {
  /** Letters, digits and hyphens, and the extension. */
  readonly fileName: string;
  readonly mediaType: string;
  readonly xml: string;
}

export function toListFile(
  whole: WholeList,
  format: ListFormat,
  locale: Locale,
  siteName: string,
): ListFile {
  const { mediaType, write } = FORMATS[format];
  const guide = toGuide(whole, locale, termsOf(siteName));
  const stem = guide.name.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu)?.join("-") ?? "list";
  return { fileName: `${stem}.${format}`, mediaType, xml: write(guide) };
}

function toGuide({ list, stops }: WholeList, locale: Locale, terms: Terms): Guide {
  const credit = `${terms.attribution}, ${terms.license}: ${terms.attributionUrl}`;
  return {
    name: listName(list, locale),
    description: paragraphs(list.notes, credit),
    terms,
    places: stops.map(({ shop, note }) => {
      const name = pickText(shop.name, locale) ?? "";
      const state = STATE_WORDS[shop.state]?.[locale];
      const address = pickText(shop.address, locale) ?? "";
      return {
        ...shop.coordinates,
        name: state ? `${name} (${state})` : name,
        address,
        description: paragraphs(note, address),
      };
    }),
  };
}

function paragraphs(...texts: (string | null)[]): string {
  return texts.filter(Boolean).join("\n\n");
}

/** GPX takes no exponent, which JavaScript would write within 10 cm of the equator or of Greenwich. */
function degrees(value: number): string {
  return value.toFixed(7);
}

function toGpx({ name, description, terms, places }: Guide): string {
  const metadata = element("metadata", [
    element("name", name),
    element("desc", description),
    element("copyright", [element("license", terms.licenseUrl)], { author: terms.attribution }),
    element("link", "", { href: terms.attributionUrl }),
  ]);
  const waypoints = places.map((place) =>
    element(
      "wpt",
      [
        element("name", place.name),
        element("cmt", place.address),
        element("desc", place.description),
      ],
      { lat: degrees(place.latitude), lon: degrees(place.longitude) },
    ),
  );
  const gpx = element("gpx", [metadata, ...waypoints], { version: "1.1", creator: "Beanbelt" });
  return toXml("http://www.topografix.com/GPX/1/1", gpx);
}

function toKml({ name, description, places }: Guide): string {
  const placemarks = places.map((place) =>
    element("Placemark", [
      element("name", place.name),
      element("address", place.address),
      element("description", withoutMarkup(place.description)),
      element("Point", [
        element("coordinates", `${degrees(place.longitude)},${degrees(place.latitude)}`),
      ]),
    ]),
  );
  const document = element("Document", [
    element("name", name),
    element("description", withoutMarkup(description)),
    ...placemarks,
  ]);
  return toXml("http://www.opengis.net/kml/2.2", element("kml", [document]));
}

/**
 * Some apps read a KML description as HTML and others as text. Only what would open a tag or an
 * entity is escaped, so that "tea & cake < 5 €" reads the same in both.
 */
function withoutMarkup(text: string): string {
  return text.replace(/&(?=#?\w+;)/g, "&amp;").replace(/<(?=[a-z/!?])/gi, "&lt;");
}
