import { ACCOUNT_PATHS } from "#server/domain/accounts/account.ts";
import { COMMUNITY_PATHS } from "#server/domain/community/paths.ts";
import { ARCHIVE_PATHS } from "#server/domain/newsletter/newsletter.ts";
import type { VarietalId, VarietyId } from "#server/domain/school/coffees.ts";
import type { BrewMethod } from "#server/domain/school/recipes.ts";
import type { Fault, Pace } from "#server/domain/school/troubleshooting.ts";

/** What a new diary entry starts with. Weights are in grams. */
export interface DiaryDraft {
  readonly method?: string;
  readonly dose?: number;
  readonly water?: number;
  /** For espresso, in place of `water`: the weight in the cup. */
  readonly yield?: number;
  readonly celsius?: number;
  readonly grind?: string;
  readonly seconds?: number;
  readonly ice?: number;
  readonly bypass?: number;
  /** These are ids. */
  readonly shop?: string;
  readonly recipe?: string;
}

/** With a comment's id after it, the hash that points to that comment in its conversation. */
export const COMMENT_HASH = "#comment-";

/** Every address on the site, in English. `localize` adds another language's segment. */
export const paths = {
  home: "/",
  about: "/about-us",
  auth: "/auth",
  account: "/account",
  publicPageSettings: "/account#public-page",
  ...ACCOUNT_PATHS,
  privacy: "/privacy",
  search: "/search",
  searchFor: (query: string) => `/search?q=${encodeURIComponent(query)}`,
  diary: "/coffee-diary",
  diaryView: (id: string) => `/coffee-diary?view=${id}`,
  diaryOfBag: (id: string) => `/coffee-diary?bag=${id}`,
  bag: (id: string) => `/coffee-diary?view=beans&bag=${id}`,
  newBag: "/coffee-diary?view=beans&add",
  newDiaryEntry: (draft: DiaryDraft = {}) => `/coffee-diary?new${parameters("&", draft)}`,
  myCafes: "/my-cafes",
  admin: "/admin",
  newsletter: "/#newsletter",
  ...ARCHIVE_PATHS,
  newsletterIssue: (id: string) => `/admin?section=newsletter&issue=${id}`,
  adminShop: (id: string) => `/admin?section=shops&shop=${id}`,
  adminAnswersOf: (memberId: string) => `/admin?section=answers&member=${memberId}`,
  adminCity: (id: string) => `/admin?section=cities&city=${id}`,
  adminSection: (id: string) => `/admin?section=${id}`,

  learn: "/learn",
  unit: (id: string) => `/learn#${id}`,
  lesson: (id: string) => `/learn/${id}`,
  exercise: (lessonId: string) => `/learn/${lessonId}#exercise`,
  unitTest: (id: string) => `/learn/test/${id}`,
  practice: "/learn/practice",
  courseRecord: "/learn/record",

  varieties: "/varieties",
  variety: (id: VarietyId) => `/varieties#${id}`,
  varietals: "/coffee-varietals",
  varietal: (id: VarietalId) => `/coffee-varietals#${id}`,
  origin: (id: string) => `/origin/${id}`,

  brewing: "/brewing",
  /** A method, a variable or a question on the brewing page. */
  brewingTopic: (id: string) => `/brewing#${id}`,
  guidedBrews: "/brew",
  /** A built-in recipe. Each method's standard one has the method's id. */
  guidedBrew: (id: string) => `/brew/${id}`,
  ownRecipes: "/my-recipe",
  ownRecipe: (id: string) => `/my-recipe?id=${id}`,
  recipeEditor: "/recipe-editor",
  /** One of the member's own, or a new one that starts from a recipe or from an entry. */
  editRecipe: (source: { id: string } | { from: string } | { entry: string }) =>
    `/recipe-editor${parameters("?", source)}`,
  recipesFor: (brewer: string) => COMMUNITY_PATHS.sharedRecipes + parameters("?", { brewer }),
  troubleshooter: "/troubleshoot",
  remedy: (choice: { method?: BrewMethod; fault?: Fault; pace?: Pace }) =>
    `/troubleshoot${parameters("?", choice)}`,

  flavorWheel: "/flavor-wheel",
  flavorCategory: (id: string) => `/flavor-wheel?category=${id}`,
  flavor: (id: string) => `/flavor-wheel?flavor=${id}`,
  dictionary: "/dictionary",
  term: (id: string) => `/dictionary#${id}`,

  quiz: "/quiz",
  quizScore: (score: number) => `/quiz?score=${score}`,
  lifestyleQuiz: "/lifestyle-quiz",
  lifestyleResult: (id: VarietalId) => `/lifestyle-quiz?result=${id}`,

  cities: "/map",
  citiesWithoutChains: "/map?type=specialty,roastery,cafe",
  map: (cityId: string) => `/map/${cityId}`,
  shop: (id: string) => `/shop/${id}`,
  shopQuestions: (id: string) => `/shop/${id}#questions`,

  ...COMMUNITY_PATHS,
} as const;

/** The values that are set, as search parameters after `lead`. */
function parameters(lead: "?" | "&", values: object): string {
  const entries = Object.entries(values).filter(([, value]) => value !== undefined);
  return entries.length > 0 ? lead + new URLSearchParams(entries).toString() : "";
}
