import { type ComponentType, Fragment, type ReactNode, useMemo } from "react";
import {
  createContext,
  type LoaderFunctionArgs,
  type RouteObject,
  RouterContextProvider,
  type ShouldRevalidateFunction,
  useLoaderData,
  useLocation,
} from "react-router-dom";
import { localize, splitLocale } from "#server/domain/locales.ts";
import { loadStrings, TRANSLATORS } from "#web/lib/i18n/i18n.ts";
import type { Page, PageData, Widget } from "#web/lib/page.ts";
import type { Query } from "#web/lib/api/query.ts";
import type { Namespace } from "#web/locales/namespaces.ts";
import { matchPage } from "./page-matching.ts";
import { fileOf, type PageEntry, widgetFilesOf } from "./pages.ts";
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
const widgetModules = import.meta.glob<Widget>("/features/*/*-widget.tsx", { import: "widget" });
const loadedPages = new Map<
  PageEntry,
  Page & { Frame: ComponentType<{ children: ReactNode }>; widgets: (readonly [string, Widget])[] }
>();

export async function loadPage(entry: PageEntry): Promise<Page> {
  const [page, widgets, apollo] = await Promise.all([
    modules[`/${fileOf(entry)}`]?.(),
    Promise.all(
      widgetFilesOf(entry).map(async ([name, file]) => [name, await loadWidget(file)] as const),
    ),
    entry.isGuide ? undefined : import("#web/lib/api/apollo.tsx"),
  ]);
  if (!page) throw new Error(`${fileOf(entry)} does not export a page.`);
  loadedPages.set(entry, { ...page, widgets, Frame: apollo?.WithApollo ?? Fragment });
  return page;
}

async function loadWidget(file: string): Promise<Widget> {
  const widget = await widgetModules[`/${file}`]?.();
  if (!widget) throw new Error(`${file} does not export a widget.`);
  return widget;
}

export function namespacesOf(entry: PageEntry): Namespace[] {
  const page = loadedPages.get(entry);
  const parts = page ? [page, ...page.widgets.map(([, widget]) => widget)] : [];
  return ["common", ...parts.flatMap(({ namespaces = [] }) => namespaces)];
}

async function loadData(args: LoaderFunctionArgs): Promise<PageData> {
  const { query, publicUrl } = (args.context as RouterContextProvider).get(environment);
  const { pathname } = new URL(args.request.url);
  const { locale } = splitLocale(pathname);
  const { page: entry, params } = matchPage(pathname);
  const [page] = await Promise.all([loadPage(entry), loadStrings(locale, "common")]);
  await Promise.all(namespacesOf(entry).map((namespace) => loadStrings(locale, namespace)));
  return page.load({
    params,
    locale,
    query,
    i18n: TRANSLATORS[locale],
    urlOf: (path) => publicUrl + localize(path, locale),
  });
}

/** A page keeps its state when only its language changes. */
function CurrentPage(): ReactNode {
  const data = useLoaderData<PageData>();
  const { pathname } = useLocation();
  const { page: entry, params } = useMemo(() => matchPage(pathname), [pathname]);
  const page = loadedPages.get(entry);
  if (!page) return null;
  const widgets = page.widgets.map(
    ([name, widget]) => [name, <widget.Component key={name} />] as const,
  );
  return (
    <page.Frame key={entry.module}>
      <page.Component {...data} params={params} widgets={Object.fromEntries(widgets)} />
    </page.Frame>
  );
}

/** Pages keep their state in the search string, which must not reload them. */
const whenPathChanges: ShouldRevalidateFunction = ({ currentUrl, nextUrl }) =>
  currentUrl.pathname !== nextUrl.pathname;

/** The table of pages does the matching, so one route stands for every page in every language. */
export const routes: RouteObject[] = [
  {
    id: "layout",
    Component: Layout,
    // The offline shell stays empty until its page has loaded.
    HydrateFallback: () => null,
    children: [
      {
        id: "page",
        path: "*",
        loader: loadData,
        shouldRevalidate: whenPathChanges,
        Component: CurrentPage,
        ErrorBoundary: ErrorPage,
      },
    ],
  },
];
