import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { createStaticHandler } from "react-router-dom";
import type { KitRequest } from "#server/domain/site/frontend.ts";
import { isLocale, type Locale, localize } from "#server/domain/locales.ts";
import { KIT_VERSION, manifestPath, type OfflineKit } from "#server/domain/site/offline.ts";
import { loadedStrings } from "#web/lib/i18n/i18n.ts";
import { setSiteName } from "#web/lib/site-name.ts";
import { createQuery } from "#web/lib/api/query.ts";
import { FONT_FILES } from "#web/ui/styles/fonts.ts";
import { htmlDocument } from "./document.ts";
import { fileOf, PAGES } from "./pages.ts";
import { loaderContext, routes } from "./routes.tsx";

/** Source files that are large, or that few readers need. */
const NEVER_KEPT =
  /mapbox|maplibre|world-outline|borders|features\/admin\/|\/(admin|mailings|statistics)\.json$/;

/** Their dialogs are kept all the same, for a tab that is still open after the next release. */
const ONLINE_PAGES = PAGES.filter((page) => !page.worksOffline).map(fileOf);

const OFFLINE_PATHS = PAGES.filter((page) => page.worksOffline).flatMap(({ path, listed = [] }) =>
  listed.length > 0 ? listed : path,
);

export async function offlineKit(request: KitRequest): Promise<OfflineKit> {
  const { locale, build, assetsFor } = request;
  setSiteName(request.settings.siteName);
  const pages = OFFLINE_PATHS.map((path) => localize(path, locale));
  const answers = await answersFor(pages, request);
  const { entry, modules, styles } = assetsFor(
    ...Object.keys(build.lazyScripts).filter((source) => isKept(source, locale)),
  );
  // A dialog can import its page, which a tab that opens the dialog already has.
  const pageScripts = ONLINE_PAGES.map((source) => build.lazyScripts[source]);
  const scripts = modules.filter((script) => !pageScripts.includes(script));
  return {
    version: KIT_VERSION,
    release: entry,
    shell: shell(request),
    pages,
    answers,
    files: [...scripts, ...styles, ...FONT_FILES, ...build.drawings, manifestPath(locale)],
  };
}

function isKept(source: string, locale: Locale): boolean {
  if (NEVER_KEPT.test(source) || ONLINE_PAGES.includes(source)) return false;
  const language = source.split(/[/.]/).find(isLocale) ?? locale;
  // With `common`, a language that was not kept can at least say so.
  return language === locale || source.endsWith("/common.json");
}

/** Runs the pages' loaders, and notes what the API tells them. */
async function answersFor(
  pages: readonly string[],
  { settings: { publicUrl }, fetch }: KitRequest,
): Promise<OfflineKit["answers"]> {
  const answers = new Map<string, string>();
  const query = createQuery(async (input) => {
    const response = await fetch(input);
    answers.set(input as string, await response.clone().text());
    return response;
  });

  const handler = createStaticHandler(routes);
  const requestContext = loaderContext({ query, publicUrl });
  for (const page of pages) {
    await handler.queryRoute(new Request(publicUrl + page), { requestContext });
  }
  // In a fixed order, so that every process gives the kit the same ETag.
  return Object.fromEntries([...answers].sort(([a], [b]) => a.localeCompare(b)));
}

function shell({ locale, settings, assetsFor }: KitRequest): string {
  return htmlDocument({
    locale,
    head: renderToStaticMarkup(createElement("title", null, settings.siteName)),
    body: "",
    state: { settings, assets: assetsFor(), strings: loadedStrings(locale, ["common"]) },
  });
}
