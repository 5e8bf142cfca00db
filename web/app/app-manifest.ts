import { LANGUAGE_TAGS, type Locale, localize } from "#server/domain/locales.ts";
import { loadStrings, TRANSLATORS } from "#web/lib/i18n/i18n.ts";
import { paths } from "#web/lib/paths.ts";
import { PALETTE } from "#server/domain/palette.ts";

const ICONS = [
  { src: "/icons/192.png", sizes: "192x192", type: "image/png" },
  { src: "/icons/512.png", sizes: "512x512", type: "image/png" },
  { src: "/icons/maskable-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
];

/** The web app manifest. Its `id` makes the four languages one app. */
export async function appManifest(locale: Locale, siteName: string): Promise<object> {
  await loadStrings(locale, "common");
  const { t } = TRANSLATORS[locale];
  const [paper] = PALETTE.paper;
  return {
    id: paths.home,
    name: siteName,
    short_name: siteName,
    description: t("footer.description"),
    lang: LANGUAGE_TAGS[locale],
    start_url: localize(paths.home, locale),
    scope: paths.home,
    display: "standalone",
    theme_color: paper,
    background_color: paper,
    icons: ICONS,
    shortcuts: (["guidedBrews", "diary", "flavorWheel"] as const).map((page) => ({
      name: t(`nav.${page}`),
      url: localize(paths[page], locale),
    })),
  };
}
