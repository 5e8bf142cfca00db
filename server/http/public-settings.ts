import { type City, MENU_CITIES } from "#server/domain/cafes/cities/cities.ts";
import { countryName } from "#server/domain/cafes/cities/countries.ts";
import { mapLocales } from "#server/domain/locales.ts";
import type { MapSettings, PublicSettings } from "#server/domain/site/frontend.ts";
import type { Config } from "#server/platform/config.ts";

const DEFAULT_STYLES = {
  mapbox: { light: "mapbox://styles/mapbox/streets-v12", dark: "mapbox://styles/mapbox/dark-v11" },
  open: {
    light: "https://tiles.openfreemap.org/styles/liberty",
    dark: "https://tiles.openfreemap.org/styles/dark",
  },
};

const MAPBOX_ORIGINS = [
  "https://api.mapbox.com",
  "https://*.tiles.mapbox.com",
  "https://events.mapbox.com",
];

export function mapSettings({ map, publicUrl }: Config): MapSettings {
  const defaults = map.mapboxToken ? DEFAULT_STYLES.mapbox : DEFAULT_STYLES.open;
  const styleUrls = map.styleUrl ? { light: map.styleUrl, dark: map.styleUrl } : defaults;
  const styleOrigins = Object.values(styleUrls)
    .filter((url) => url.startsWith("http"))
    .map((url) => new URL(url).origin);
  const origins = [...styleOrigins, ...map.origins, ...(map.mapboxToken ? MAPBOX_ORIGINS : [])];
  return {
    mapboxToken: map.mapboxToken,
    styleUrls,
    showsTokenNote: !map.mapboxToken && !map.styleUrl && !publicUrl,
    origins: [...new Set(origins)],
  };
}

export function publicSettings(
  config: Config,
  address: string,
  cities: readonly City[],
): PublicSettings {
  return {
    siteName: config.siteName,
    publicUrl: config.publicUrl ?? address,
    map: mapSettings(config),
    cities: cities.slice(0, MENU_CITIES).map(({ id, name, countryCode }) => ({
      id,
      name: mapLocales((locale) => name[locale] ?? name.en),
      country: mapLocales((locale) => countryName(countryCode, locale)),
    })),
    contactEmail: config.contactEmail,
    social: config.social,
  };
}
