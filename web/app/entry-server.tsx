import { renderToStaticMarkup, renderToString } from "react-dom/server";
import { createStaticHandler, createStaticRouter, StaticRouterProvider } from "react-router-dom";
import { splitLocale } from "#server/domain/locales.ts";
import type { Renderer, RenderRequest, RenderResult } from "#server/domain/site/frontend.ts";
import { loadedStrings, TRANSLATORS } from "#web/lib/i18n/i18n.ts";
import { languageCookie } from "#web/lib/i18n/locale.ts";
import type { PageData, PageMeta } from "#web/lib/page.ts";
import { setSiteName } from "#web/lib/site-name.ts";
import { createQuery } from "#web/lib/api/query.ts";
import { appManifest } from "./app-manifest.ts";
import { BOOT_SCRIPT } from "./boot-script.ts";
import { htmlDocument } from "./document.ts";
import { Head } from "./head.tsx";
import { offlineKit } from "./offline-kit.ts";
import { matchPage, renderedSearch } from "./page-matching.ts";
import { fileOf, widgetFilesOf } from "./pages.ts";
import { Providers } from "./providers.tsx";
import { redirectFor } from "./redirects.ts";
import { loaderContext, namespacesOf, routes } from "./routes.tsx";
import { sitemap } from "./sitemap.ts";

const handler = createStaticHandler(routes);

async function render(request: RenderRequest): Promise<RenderResult> {
  const { url, settings } = request;
  setSiteName(settings.siteName);
  const redirect = redirectFor(url);
  if (redirect) {
    const { location, isPermanent, chosen } = redirect;
    return { status: isPermanent ? 301 : 302, location, cookie: chosen && languageCookie(chosen) };
  }

  const query = createQuery(request.fetch);
  const context = await handler.query(new Request(url), {
    requestContext: loaderContext({ query, publicUrl: settings.publicUrl }),
  });
  if (context instanceof Response) throw new Error("Loaders return data, not responses.");

  // The browser learns that loading failed, and the log learns why.
  const failures = Object.entries<unknown>(context.errors ?? {});
  for (const [, error] of failures) request.onError(error);
  const errors = context.errors && Object.fromEntries(failures.map(([id]) => [id, "failed"]));

  const { path, locale } = splitLocale(url.pathname);
  const { t } = TRANSLATORS[locale];
  const [data] = Object.values<PageData | undefined>(context.loaderData).filter(Boolean);
  const meta: PageMeta = data?.meta ?? {
    title: t("errorPage.title"),
    description: t("errorPage.message"),
    noIndex: true,
  };

  const router = createStaticRouter(handler.dataRoutes, context);
  const { page } = matchPage(url.pathname);
  const html = htmlDocument({
    locale,
    head: renderToStaticMarkup(
      <Head meta={meta} path={path} locale={locale} publicUrl={settings.publicUrl} />,
    ),
    body: renderToString(
      <Providers settings={settings}>
        <StaticRouterProvider router={router} context={context} hydrate={false} />
      </Providers>,
    ),
    state: {
      settings,
      assets: request.assetsFor(fileOf(page), ...widgetFilesOf(page).map(([, file]) => file)),
      strings: loadedStrings(locale, namespacesOf(page)),
      canWait: page.isGuide && !errors,
      router: { loaderData: context.loaderData, errors },
    },
  });
  return { status: errors ? 500 : (meta.status ?? 200), html };
}

/** A redirect passes all its parameters on. */
function addressToRender(url: URL): string {
  return url.pathname + (redirectFor(url) ? url.search : renderedSearch(url.pathname, url.search));
}

export const renderer: Renderer = {
  render,
  addressToRender,
  inlineScript: BOOT_SCRIPT,
  sitemap,
  appManifest,
  offlineKit,
};
