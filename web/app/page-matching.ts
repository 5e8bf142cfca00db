import { matchPath, type Params } from "react-router-dom";
import { splitLocale } from "#server/domain/locales.ts";
import { NOT_FOUND, type PageEntry, PAGES } from "./pages.ts";

interface PageMatch {
  readonly page: PageEntry;
  readonly params: Params;
}

/** The page that a pathname shows, in whatever language. */
export function matchPage(pathname: string): PageMatch {
  // A last segment that looks like a language may be a parameter instead, as in `/shop/fr`.
  for (const candidate of new Set([splitLocale(pathname).path, pathname])) {
    for (const page of PAGES) {
      const match = matchPath({ path: page.path, caseSensitive: true }, candidate);
      if (match) return { page, params: match.params };
    }
  }
  return { page: NOT_FOUND, params: {} };
}

/** The part of a search string that the page's HTML depends on: with its `?`, or else empty. */
export function renderedSearch(pathname: string, search: string): string {
  const given = new URLSearchParams(search);
  const used = (matchPage(pathname).page.parameters ?? []).flatMap((name) => {
    const value = given.get(name);
    return value === null ? [] : [[name, value]];
  });
  return used.length > 0 ? `?${new URLSearchParams(used).toString()}` : "";
}
