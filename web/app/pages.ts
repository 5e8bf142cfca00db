import { ORIGIN_IDS } from "#server/domain/school/coffees.ts";
import { NEWSLETTER_PATHS } from "#server/domain/newsletter/newsletter.ts";
import { BUILT_IN_IDS } from "#server/domain/school/built-in-recipes.ts";
import { LESSON_IDS, UNIT_IDS } from "#server/domain/school/course/outline.ts";
import { paths } from "#web/lib/paths.ts";

export interface PageEntry {
  /** In English; the routes add the other languages. */
  readonly path: string;
  /** Its module under features/, without `-page.tsx`. */
  readonly module: string;
  /** Other features' modules, without `-widget.tsx`, by the names that the page receives them under. */
  readonly widgets?: Readonly<Record<string, string>>;
  /** What the sitemap lists for it, when that is not just its path. */
  readonly listed?: readonly string[];
  /** The search parameters that the server's HTML depends on. It is rendered without any other. */
  readonly parameters?: readonly string[];
  /** A guide has all that it shows from its loader, and so is not given Apollo. */
  readonly isGuide?: boolean;
  /** Its files are kept in the browser, with what its loader reads for each listed path. */
  readonly worksOffline?: boolean;
}

const GUIDES: readonly PageEntry[] = [
  {
    path: paths.home,
    module: "home/home",
    widgets: { today: "diary/today", newsletter: "newsletter/subscribe" },
  },
  { path: paths.about, module: "about/about" },
  { path: paths.learn, module: "course/course" },
  // Before the lessons, whose pattern matches them too.
  { path: paths.practice, module: "course/practice" },
  { path: paths.courseRecord, module: "course/record", listed: [] },
  {
    path: paths.lesson(":lessonId"),
    module: "course/lesson",
    listed: LESSON_IDS.map(paths.lesson),
  },
  {
    path: paths.unitTest(":unitId"),
    module: "course/unit-test",
    listed: UNIT_IDS.map(paths.unitTest),
  },
  { path: paths.varieties, module: "varieties/varieties" },
  { path: paths.varietals, module: "varietals/varietals" },
  {
    path: paths.origin(":originId"),
    module: "origins/origin",
    listed: ORIGIN_IDS.map(paths.origin),
  },
  { path: paths.brewing, module: "brewing/brewing" },
  { path: paths.guidedBrews, module: "guided-brew/methods" },
  {
    path: paths.guidedBrew(":recipeId"),
    module: "guided-brew/brew",
    listed: BUILT_IN_IDS.map(paths.guidedBrew),
  },
  { path: paths.ownRecipes, module: "guided-brew/own-recipe", listed: [] },
  {
    path: paths.troubleshooter,
    module: "troubleshooter/troubleshooter",
    parameters: ["method", "fault", "pace"],
  },
  {
    path: paths.flavorWheel,
    module: "flavor-wheel/flavor-wheel",
    parameters: ["category", "flavor"],
  },
  { path: paths.dictionary, module: "dictionary/dictionary" },
  { path: paths.quiz, module: "quizzes/knowledge", parameters: ["score"] },
  { path: paths.lifestyleQuiz, module: "quizzes/lifestyle", parameters: ["result"] },
  { path: paths.privacy, module: "privacy/privacy" },
  { path: paths.communityRules, module: "community-rules/community-rules" },
  { path: paths.search, module: "search/search", parameters: ["q"], listed: [] },
];

export const PAGES: readonly PageEntry[] = [
  ...GUIDES.map((guide) => ({ ...guide, isGuide: true, worksOffline: true })),
  {
    path: paths.newsletterArchive,
    module: "newsletter/archive",
    widgets: { subscribe: "newsletter/subscribe" },
  },
  {
    path: paths.archivedIssue(":issueId"),
    module: "newsletter/issue",
    widgets: { subscribe: "newsletter/subscribe" },
    listed: [],
  },
  { path: NEWSLETTER_PATHS.confirm, module: "newsletter/confirm", listed: [] },
  { path: NEWSLETTER_PATHS.unsubscribe, module: "newsletter/unsubscribe", listed: [] },
  { path: paths.cities, module: "cafes/cities", parameters: ["type"] },
  {
    path: paths.map(":cityId"),
    module: "cafes/map",
    parameters: [
      "q",
      "type",
      "price",
      "features",
      "rating",
      "brands",
      "tea",
      "open",
      "area",
      "sort",
      "shop",
    ],
    listed: [],
  },
  { path: paths.shop(":shopId"), module: "cafes/shop", listed: [] },
  {
    path: paths.community,
    module: "community/community",
    parameters: ["kind", "city", "language"],
  },
  { path: paths.member(":memberId"), module: "community/member", parameters: ["kind"], listed: [] },
  { path: paths.comment(":commentId"), module: "comments/comment", listed: [] },
  { path: paths.shopList(":listId"), module: "cafes/list", listed: [] },
  { path: paths.myCafes, module: "cafes/my-cafes", listed: [] },
  {
    path: paths.diary,
    module: "diary/diary",
    widgets: { visit: "cafes/visit" },
    parameters: ["view", "new"],
    listed: [],
    worksOffline: true,
  },
  { path: paths.recipeEditor, module: "diary/recipe-editor", listed: [], worksOffline: true },
  { path: paths.notifications, module: "notifications/notifications", listed: [] },
  { path: paths.stopNotificationMail, module: "notifications/unsubscribe", listed: [] },
  {
    path: paths.sharedRecipes,
    module: "guided-brew/shared-recipes",
    parameters: ["q", "method", "brewer"],
  },
  { path: paths.sharedRecipe(":recipeId"), module: "guided-brew/shared-recipe", listed: [] },
  { path: paths.admin, module: "admin/admin", listed: [] },
  { path: paths.auth, module: "auth/auth", parameters: ["sign-up"], listed: [] },
  { path: paths.forgotPassword, module: "auth/forgot-password", listed: [] },
  { path: paths.resetPassword, module: "auth/reset-password", listed: [] },
  { path: paths.account, module: "account/account", listed: [] },
  { path: paths.confirmEmail, module: "account/confirm-email", listed: [] },
];

export const NOT_FOUND: PageEntry = { path: "*", module: "not-found/not-found", isGuide: true };

/** A page's source file, relative to web/. */
export function fileOf(page: PageEntry): string {
  return `features/${page.module}-page.tsx`;
}

export function widgetFilesOf({ widgets = {} }: PageEntry): [name: string, file: string][] {
  return Object.entries(widgets).map(([name, module]) => [name, `features/${module}-widget.tsx`]);
}
