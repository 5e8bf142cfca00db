import { paths } from "#web/lib/paths.ts";

/** Pages by their key in `paths`, which is also their label's key under `nav`. */
export const EXPLORE_PAGES = [
  "varieties",
  "varietals",
  "brewing",
  "dictionary",
  "flavorWheel",
  "guidedBrews",
  "troubleshooter",
  "quiz",
  "lifestyleQuiz",
] as const;

/** What people come back for, at the top of the phone's menu. */
export const DAILY_PAGES = ["learn", "guidedBrews", "diary", "community"] as const;

export const MOBILE_PAGES = [
  "home",
  "about",
  "varieties",
  "varietals",
  "brewing",
  "quiz",
  "dictionary",
  "flavorWheel",
  "troubleshooter",
  "lifestyleQuiz",
] as const;

export const FOOTER_PAGES = ["home", "varieties", "brewing", "flavorWheel"] as const;

export type NavPage = (typeof DAILY_PAGES | typeof MOBILE_PAGES)[number];

export interface OnPage {
  /** The reader's, without its language. */
  path: string;
}

/** The props of a link to a page, marked if the reader is on it. */
export function linkTo(page: NavPage, path: string): { to: string; "aria-current"?: "page" } {
  return { to: paths[page], "aria-current": paths[page] === path ? "page" : undefined };
}
