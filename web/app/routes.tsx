import { type ComponentType, Fragment, type ReactNode } from "react";
import {
  createContext,
  type LoaderFunctionArgs,
  type RouteObject,
  RouterContextProvider,
  type ShouldRevalidateFunction,
  useLoaderData,
} from "react-router-dom";
import { LOCALES } from "#server/domain/locales.ts";
import { loadStrings, TRANSLATORS } from "#web/lib/i18n/i18n.ts";
import type { Page, PageData, Widget } from "#web/lib/page.ts";
import { localize, splitLocale } from "#web/lib/paths.ts";
import type { Query } from "#web/lib/api/query.ts";
import type { Namespace } from "#web/locales/namespaces.ts";
import { fileOf, NOT_FOUND, type PageEntry, PAGES, widgetFileOf } from "./pages.ts";
import { ErrorPage } from "./shell/error-page.tsx";
import { Layout } from "./shell/layout.tsx";

interface Environment {
  readonly query: Query;
  readonly publicUrl: string;
}

const environment = createContext<Environment>();

/** What the loaders of one request, or of one browser tab, work with. */
export function loaderContext(value: Environment): RouterContextProvider {
  return new RouterContextProvider(new Map([[environment, value]]));
}

const modules = import.meta.glob<Page>("/features/*/*-page.tsx", { import: "page" });
const widgets = import.meta.glob<Widget>("/features/*/*-widget.tsx", { import: "widget" });
const loadedPages = new Map<
  PageEntry,
  Page & { Frame: ComponentType<{ children: ReactNode }>; widget?: Widget }
>();

export async function loadPage(entry: PageEntry): Promise<Page> {
  const widgetFile = widgetFileOf(entry);
  const [page, widget, apollo] = await Promise.all([
    modules[`/${fileOf(entry)}`]?.(),
    widgetFile ? widgets[`/${widgetFile}`]?.() : undefined,
    entry.isGuide ? undefined : import("#web/lib/api/apollo.tsx"),
  ]);
  if (!page) throw new Error(`${fileOf(entry)} does not export a page.`);
  loadedPages.set(entry, { ...page, widget, Frame: apollo?.WithApollo ?? Fragment });
  return page;
}

export function namespacesOf(entry: PageEntry): Namespace[] {
  const page = loadedPages.get(entry);
  return ["common", ...(page?.namespaces ?? []), ...(page?.widget?.namespaces ?? [])];
}

async function loadData(entry: PageEntry, args: LoaderFunctionArgs): Promise<PageData> {
  const { query, publicUrl } = (args.context as RouterContextProvider).get(environment);
  const { locale } = splitLocale(new URL(args.request.url).pathname);
  const [page] = await Promise.all([loadPage(entry), loadStrings(locale, "common")]);
  await Promise.all(namespacesOf(entry).map((namespace) => loadStrings(locale, namespace)));
  return page.load({
    params: args.params,
    locale,
    query,
    i18n: TRANSLATORS[locale],
    urlOf: (path) => publicUrl + localize(path, locale),
  });
}

/** One component for all of a page's languages, so that switching keeps its state. */
function componentFor(entry: PageEntry): ComponentType {
  return function PageRoute(): ReactNode {
    const data = useLoaderData<PageData>();
    const page = loadedPages.get(entry);
    return (
      page && (
        <page.Frame>
          <page.Component {...data}>{page.widget && <page.widget.Component />}</page.Component>
        </page.Frame>
      )
    );
  };
}

/** Pages keep their state in the search string, which must not reload them. */
const whenPathChanges: ShouldRevalidateFunction = ({ currentUrl, nextUrl }) =>
  currentUrl.pathname !== nextUrl.pathname;

function routesOf(entry: PageEntry, routePaths: readonly string[]): RouteObject[] {
  const Component = componentFor(entry);
  return routePaths.map((path) => ({
    id: path,
    path,
    caseSensitive: true,
    handle: entry,
    loader: (args) => loadData(entry, args),
    shouldRevalidate: whenPathChanges,
    Component,
  }));
}

export const routes: RouteObject[] = [
  {
    id: "layout",
    Component: Layout,
    // The offline shell stays empty until its page has loaded.
    HydrateFallback: () => null,
    children: [
      {
        id: "pages",
        ErrorBoundary: ErrorPage,
        children: [
          ...PAGES.flatMap((entry) =>
            routesOf(
              entry,
              LOCALES.map((l) => localize(entry.path, l)),
            ),
          ),
          ...routesOf(NOT_FOUND, [NOT_FOUND.path]),
        ],
      },
    ],
  },
];
