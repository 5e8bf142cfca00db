import type { SymbolLayerSpecification } from "react-map-gl/maplibre";
import type { Locale } from "#server/domain/locales.ts";
import type { MapStyle } from "#web/ui/map/engine.ts";

type Label = NonNullable<SymbolLayerSpecification["layout"]>["text-field"];

/** Mapbox has no `name:latin`, but says which script the local name is in. */
const LOCAL_IF_LATIN = ["match", ["get", "name_script"], "Latin", "name", "name_en"];

/**
 * The fields that a reader would rather see than the local name, best first. OpenMapTiles writes
 * `name:fr` where Mapbox writes `name_fr`.
 */
const PREFERRED_FIELDS: Record<Locale, unknown[]> = {
  en: ["name:en", "name:latin", "name_en"],
  fr: ["name:fr", "name_fr", "name:latin", LOCAL_IF_LATIN, "name:en"],
  // A plain `zh` is often in simplified characters.
  zh: ["name:zh-Hant", "name_zh-Hant", "name:zh"],
  ja: ["name:ja", "name_ja"],
};

/** Finds `["get", "name:latin"]` and `"{name_en}"`, but not a road's or a house's number. */
const READS_NAME = /(\["get","|\{)name[":_}]/;

/** The style with each place's name in the reader's language, where the tiles have it. */
export function localizeLabels(style: MapStyle, locale: Locale): MapStyle {
  const fields = [...PREFERRED_FIELDS[locale], "name"];
  const name = ["coalesce", ...fields.map((field) => ["get", field])] as Label;
  const layers = style.layers.map((layer) =>
    layer.type === "symbol" && READS_NAME.test(JSON.stringify(layer.layout?.["text-field"] ?? ""))
      ? { ...layer, layout: { ...layer.layout, "text-field": name } }
      : layer,
  );
  return { ...style, layers };
}
