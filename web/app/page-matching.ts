import { matchPath } from "react-router-dom";
import { splitLocale } from "#web/lib/paths.ts";
import { type PageEntry, PAGES } from "./pages.ts";

/** The page that a pathname shows, in whatever language. */
export function findPage(pathname: string): PageEntry | undefined {
  const matching = (candidate: string): PageEntry | undefined =>
    PAGES.find(({ path }) => matchPath({ path, caseSensitive: true }, candidate));
  return matching(splitLocale(pathname).path) ?? matching(pathname);
}

/** The part of a search string that the page's HTML depends on: with its `?`, or else empty. */
export function renderedSearch(pathname: string, search: string): string {
  const given = new URLSearchParams(search);
  const used = (findPage(pathname)?.parameters ?? []).flatMap((name) => {
    const value = given.get(name);
    return value === null ? [] : [[name, value]];
  });
  return used.length > 0 ? `?${new URLSearchParams(used).toString()}` : "";
}
