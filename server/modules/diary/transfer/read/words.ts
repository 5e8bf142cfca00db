/** Finds our methods, grinds, tastes and flavors in what people call them, in four languages. */
import { DIARY_METHODS, type DiaryMethod, type Taste, TASTES } from "#server/domain/diary/entry.ts";
import { type FlavorId, FLAVORS } from "#server/domain/school/flavors.ts";
import { type Grind, GRINDS } from "#server/domain/school/recipes.ts";
import { foldText } from "#server/domain/search-text.ts";
import { FLAVOR_NAMES } from "#server/modules/school/flavors/service.ts";

/** The first that matches wins, so that "cold drip" and "stovetop espresso" go where they belong. */
const METHOD_NAMES: readonly (readonly [DiaryMethod, string])[] = [
  ["cold-brew", "cold brew|cold drip|Toddy|à froid|冷萃|冷泡|冰滴|コールドブリュー|水出し"],
  ["aeropress", "Aero Press|愛樂壓|エアロプレス"],
  ["moka-pot", "moka|mocha pot|Bialetti|stove top|italienne|摩卡壺|マキネッタ|モカポット|直火式"],
  ["siphon", "siphon|syphon|vacuum|vac pot|à dépression|虹吸|賽風|サイフォン|サイホン"],
  [
    "french-press",
    "French press|press pot|plunger|piston|presse française|法式濾壓|法壓|フレンチプレス",
  ],
  ["espresso", "espresso|expresso|portafilter|ristretto|lungo|濃縮|義式|意式|エスプレッソ"],
  [
    "pour-over",
    "pour over|V 60|Chemex|Kalita|Origami|Melitta|drip|dripper|filter|filtre|手沖|滴濾|濾杯|ドリップ|ドリッパー|ケメックス|カリタ",
  ],
];

const GRIND_NAMES: Record<Grind, string> = {
  fine: "fin|細|幼|細研磨|細挽き",
  "medium-fine": "med-fine|mi-fine|moyenne-fine|moyen-fin|中細|中幼|中細研磨|中細挽き",
  medium: "med|moyenne|moyen|中|中等|中研磨|中度研磨|中挽き",
  "medium-coarse": "med-coarse|mi-grossière|moyenne-grossière|中粗|中粗研磨|中粗挽き",
  coarse: "grossière|grosse|粗|粗研磨|粗挽き",
};

const TASTE_NAMES: Record<Taste, string> = {
  balanced: "équilibré|平衡|均衡|バランスが良い|バランスがよい",
  sour: "aigre|acide|酸|太酸|酸っぱい",
  bitter: "amer|苦|太苦|苦い",
  weak: "watery|fade|aqueux|淡|太淡|薄い",
  harsh: "astringent|âpre|澀|渋い",
  muddy: "boueux|trouble|混濁|濁っている",
};

/** A text without case, accents, width, spaces or punctuation. */
export function wordKey(text: string): string {
  return foldText(text).replaceAll(" ", "");
}

const METHOD_PATTERNS = METHOD_NAMES.map(([id, names]) => {
  const alternatives = names
    .split("|")
    .map((name) => foldText(name).replaceAll(" ", " ?"))
    .map((name) => (/^[a-z]/u.test(name) ? `(?<![a-z])${name}(?![a-z])` : name));
  return { id, pattern: new RegExp(alternatives.join("|"), "u") };
});

export function methodIn(text: string): DiaryMethod | undefined {
  const folded = foldText(text);
  const named = METHOD_PATTERNS.find(({ pattern }) => pattern.test(folded));
  return named?.id ?? DIARY_METHODS.find((id) => id === text);
}

/** Finds an id by itself, or by the whole of one of its names. */
function finder<Id extends string>(
  ids: readonly Id[],
  namesOf: (id: Id) => readonly string[],
): (name: string) => Id | undefined {
  const known = new Map(ids.flatMap((id) => [id, ...namesOf(id)].map((one) => [wordKey(one), id])));
  return (name) => known.get(wordKey(name));
}

export const grindNamed = finder(GRINDS, (id) => GRIND_NAMES[id].split("|"));
export const tasteNamed = finder(TASTES, (id) => TASTE_NAMES[id].split("|"));

const flavorNamed = finder(
  FLAVORS.map(({ id }) => id),
  (id) => Object.values(FLAVOR_NAMES).map(({ flavors }) => flavors[id]),
);

export function flavorsAmong(names: readonly string[]): { ids: FlavorId[]; others: string[] } {
  return {
    ids: names.flatMap((name) => flavorNamed(name) ?? []),
    others: names.filter((name) => !flavorNamed(name)),
  };
}

export function listed(cell: string): string[] {
  return cell
    .split(/[,;/|\n、，；／]/u)
    .map((name) => name.trim())
    .filter(Boolean);
}
