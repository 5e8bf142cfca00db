import {
  DEFAULT_LOCALE,
  type Locale,
  localize,
  matchLocale,
  splitLocale,
} from "#server/domain/locales.ts";
import { BUILT_IN_IDS } from "#server/domain/school/built-in-recipes.ts";
import { paths } from "#web/lib/paths.ts";
import { matchPage } from "./page-matching.ts";
import { NOT_FOUND } from "./pages.ts";

export interface Redirect {
  readonly location: string;
  readonly isPermanent: boolean;
  /** A language that the address asked for, to be remembered. */
  readonly chosen?: Locale;
}

/** Two letters, perhaps with a script and a region. Three would claim words such as `new`. */
const LANGUAGE_SHAPED = /^[a-z]{2}([-_][a-z]{4})?([-_]([a-z]{2}|\d{3}))?$/i;
const LANGUAGES = new Intl.DisplayNames(DEFAULT_LOCALE, { type: "language", fallback: "none" });

/** Where a request should go instead, if its address is not the page's own. */
export function redirectFor({ pathname, search, searchParams }: URL): Redirect | undefined {
  // This comes first: a location that began with two slashes would name another site.
  const tidy = `/${pathname.split("/").filter(Boolean).join("/")}`;
  if (tidy !== pathname) return { location: tidy + search, isPermanent: true };

  const builtIn = builtInPageFor(pathname);
  if (builtIn) return { location: builtIn + search, isPermanent: true };

  const page = isPage(pathname)
    ? pathname
    : (withLanguageLast(pathname) ?? withoutExtraSegment(pathname));

  const asked = searchParams.get("lng");
  if (asked !== null) {
    const { path, locale } = splitLocale(page ?? pathname);
    const chosen = matchLocale(asked);
    const rest = new URLSearchParams([...searchParams].filter(([name]) => name !== "lng"));
    const query = [...rest].length > 0 ? `?${rest.toString()}` : "";
    return { location: localize(path, chosen ?? locale) + query, isPermanent: false, chosen };
  }

  if (page === undefined || page === pathname) return undefined;
  const isEnglish = pathname.split("/").some((segment) => localeIn(segment) === DEFAULT_LOCALE);
  const chosen = isEnglish ? DEFAULT_LOCALE : undefined;
  return { location: page + search, isPermanent: false, chosen };
}

/** The API gives every recipe by its id, but a built-in one has its page among the guides. */
function builtInPageFor(pathname: string): string | undefined {
  const { path, locale } = splitLocale(pathname);
  const id = BUILT_IN_IDS.find((one) => path === paths.sharedRecipe(one));
  return id && localize(paths.guidedBrew(id), locale);
}

/** Most sites put the language first, so people type `/fr/brewing`. */
function withLanguageLast(pathname: string): string | undefined {
  const [, first = "", ...rest] = pathname.split("/");
  if (!isLanguage(first)) return undefined;
  const { path } = splitLocale(`/${rest.join("/")}`);
  const locale = localeIn(first);
  // In one of our languages, even an unknown page is worth the move: it says so in that language.
  if (locale) return localize(path, locale);
  return isPage(path) ? path : undefined;
}

/** The known page before the last segment, in the language that this segment may name. */
function withoutExtraSegment(pathname: string): string | undefined {
  const cut = pathname.lastIndexOf("/");
  const parent = pathname.slice(0, cut);
  if (cut === 0 || !isPage(parent)) return undefined;
  const locale = localeIn(pathname.slice(cut + 1));
  return locale ? localize(splitLocale(parent).path, locale) : parent;
}

function isPage(pathname: string): boolean {
  return matchPage(pathname).page !== NOT_FOUND;
}

function isLanguage(segment: string): boolean {
  return LANGUAGE_SHAPED.test(segment) && LANGUAGES.of(segment.replaceAll("_", "-")) !== undefined;
}

function localeIn(segment: string): Locale | undefined {
  return isLanguage(segment) ? matchLocale(segment) : undefined;
}
