/** KML and GPX, by way of GeoJSON. */
import { type Folder, gpx, kmlWithFolders, type Root } from "@tmcw/togeojson";
import { DOMParser, type Document, onErrorStopParsing } from "@xmldom/xmldom";
import type { Feature, Geometry } from "geojson";
import { isObject } from "#server/domain/json.ts";
import { ShopFileError } from "#server/modules/cafes/import/read/shop-file-error.ts";
import type { Dataset } from "./dataset.ts";
import { jsonDataset } from "./json-dataset.ts";

type Placemark = Feature<Geometry | null>;

/** How a map draws a place, which says nothing of it. */
const STYLE = /^(?:styleUrl|visibility|sym|_gpxType|(?:icon|label|stroke|fill)(?:-.*)?)$/u;

export function xmlDataset(text: string): Dataset {
  const root = /<(kml|gpx)[\s>]/u.exec(text.slice(0, 2000))?.[1];
  if (root === undefined) {
    throw new ShopFileError(
      "MARKUP",
      "The file is HTML, or XML that is neither KML nor GPX. Give one of those, GeoJSON, JSON, CSV or .xlsx.",
    );
  }
  const document = parse(text);
  const features = root === "kml" ? placemarksIn(kmlWithFolders(document)) : gpx(document).features;
  return jsonDataset({ features: features.filter(isPlace).map(tidied) });
}

function parse(text: string): Document {
  try {
    return new DOMParser({ onError: onErrorStopParsing }).parseFromString(text, "text/xml");
  } catch {
    throw new ShopFileError("DAMAGED", "The XML is damaged or cut short.");
  }
}

/** A map's layers are folders, and often say what their places are. */
function placemarksIn(parent: Root | Folder, folder?: unknown): Placemark[] {
  return parent.children.flatMap((child) =>
    child.type === "folder"
      ? placemarksIn(child, child.meta.name)
      : { ...child, properties: { ...child.properties, folder } },
  );
}

/** A track or a route is no café. */
function isPlace({ geometry }: Placemark): boolean {
  return geometry?.type !== "LineString" && geometry?.type !== "MultiLineString";
}

function tidied({ geometry, properties }: Placemark): Placemark {
  const { links, description, time, ...others } = properties ?? {};
  const [link] = Array.isArray(links) ? links.filter(isObject) : [];
  const values = Object.entries(others).filter(([key]) => !STYLE.test(key));
  const written: unknown = isObject(description) ? description.value : description;
  return {
    type: "Feature",
    geometry,
    properties: {
      ...Object.fromEntries(values),
      description: typeof written === "string" ? withoutMarkup(written) : undefined,
      ...(time !== undefined && { date: time as unknown }),
      ...(link && { link: link.href }),
    },
  };
}

function withoutMarkup(html: string): string | null | undefined {
  const text = html
    .replace(/<(?:br|\/p|\/div|\/tr)\b[^<>]*>/giu, "\n")
    .replace(/<\/?[a-z][^<>]*>/giu, "")
    .replaceAll("<", "&lt;");
  // The parser decodes the entities. It would log each ampersand that begins none.
  const parser = new DOMParser({ onError: () => undefined });
  return parser.parseFromString(`<p>${text}</p>`, "text/html").documentElement?.textContent;
}
