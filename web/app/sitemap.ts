import { LANGUAGE_TAGS, LOCALES, localize } from "#server/domain/locales.ts";
import type { Renderer } from "#server/domain/site/frontend.ts";
import { paths } from "#web/lib/paths.ts";
import { PAGES } from "./pages.ts";

/** Guides are listed in each language; any other page once, since it names its translations. */
export function sitemap(
  publicUrl: string,
  { cityIds, shopIds = [], paths: others = [] }: Parameters<Renderer["sitemap"]>[1],
): string {
  const pages = cityIds
    ? [...PAGES.flatMap((page) => page.listed ?? page.path), ...cityIds.map(paths.map)]
    : [];
  const guides = pages.flatMap((path) => {
    const alternates = LOCALES.map(
      (locale) =>
        `<xhtml:link rel="alternate" hreflang="${LANGUAGE_TAGS[locale]}" href="${publicUrl}${localize(path, locale)}"/>`,
    ).join("");
    return LOCALES.map((locale) => `<loc>${publicUrl}${localize(path, locale)}</loc>${alternates}`);
  });
  const rest = [...shopIds.map(paths.shop), ...others].map(
    (path) => `<loc>${publicUrl}${path}</loc>`,
  );

  return [
    `<?xml version="1.0" encoding="UTF-8"?>`,
    `<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">`,
    ...[...guides, ...rest].map((entry) => `<url>${entry}</url>`),
    `</urlset>\n`,
  ].join("\n");
}
