/** Recognizes chains. Their table is large, so this is for the server alone. */
import { BRAND_CHAINS } from "./brand-chains.ts";
import { BRAND_IDS, type BrandId } from "./brands.ts";
import { type ChainEntry, signWords } from "./chain-entry.ts";
import type { MainDrink } from "#server/domain/cafes/shops.ts";
import { isBranchName } from "#server/domain/cafes/text.ts";
import { WORLD_CHAINS } from "./world-chains.generated.ts";

export interface Chain {
  readonly brandId: BrandId;
  readonly mainDrink: MainDrink;
}

type KnownChain = ChainEntry & { readonly brandId: BrandId };

interface Sign {
  readonly chain: KnownChain;
  readonly isOrdinary: boolean;
}

const BEFORE_BRANCH = / [-–—|@] |[(（,]/u;
/** Where words run together, this much is no accident even though more letters follow. */
const UNSPACED_NAME = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Thai}ー]{3}$|\p{sc=Hangul}{4}$/u;
const LATIN = /\p{sc=Latin}/u;
const OTHER_LETTER = /(?!\p{sc=Latin})\p{L}/u;

const CHAINS: readonly KnownChain[] = [
  ...BRAND_IDS.map((brandId) => ({ ...BRAND_CHAINS[brandId], brandId })),
  ...WORLD_CHAINS.map((entry) => ({
    ...entry,
    brandId: brandWithWikidataId(entry.wikidata ?? "") ?? "other-chain",
  })),
];
const SIGNS = indexSigns();
const LONGEST_SIGN = Math.max(...[...SIGNS.keys()].map((key) => key.length));

export function chainWithWikidataId(wikidata: string): Chain | undefined {
  const brandId = brandWithWikidataId(wikidata);
  const chain = brandId ? { brandId } : CHAINS.find((one) => one.wikidata === wikidata);
  return chain && chainOf(chain);
}

/** The chain of the first of these names that reveals one which trades in the country. */
export function chainAmong(names: readonly string[], countryCode: string): Chain | undefined {
  const sign = names.map((name) => signOn(name, countryCode)).find((one) => one !== undefined);
  return sign && chainOf(sign.chain);
}

function chainOf({ brandId, isTea }: KnownChain): Chain {
  return { brandId, mainDrink: isTea ? "TEA" : "COFFEE" };
}

function brandWithWikidataId(wikidata: string): BrandId | undefined {
  return BRAND_IDS.find((id) => BRAND_CHAINS[id]?.wikidataIds?.includes(wikidata));
}

/** By their letters without spaces, since "Gong Cha" is also written "Gongcha". */
function indexSigns(): ReadonlyMap<string, readonly Sign[]> {
  const signs = new Map<string, Sign[]>();
  for (const chain of CHAINS) {
    const { openings = [], alone = [] } = chain;
    for (const name of [...openings, ...alone]) {
      const key = signWords(name).join("");
      signs.set(key, [...(signs.get(key) ?? []), { chain, isOrdinary: alone.includes(name) }]);
    }
  }
  return signs;
}

/** The sign that opens a name, or else the second half of a name in two scripts. */
function signOn(name: string, countryCode: string): Sign | undefined {
  const words = signWords(name.split(BEFORE_BRANCH)[0] ?? "");
  const inCountry = ({ chain: { only, except } }: Sign): boolean =>
    only ? only.includes(countryCode) : !except?.includes(countryCode);
  const secondHalf = Math.max(
    ...[LATIN, OTHER_LETTER].map((script) => words.findIndex((word) => script.test(word))),
  );
  const later = secondHalf > 0 ? signsOpening(words.slice(secondHalf)) : [];
  return [...signsOpening(words), ...later.filter((sign) => !sign.isOrdinary)].find(inCountry);
}

/** The longest first. "Dunkin" opens "Dunkin Donuts" but not "Dunkinfield". */
function signsOpening(words: readonly string[]): Sign[] {
  const text = words.join("");
  const found: Sign[] = [];
  for (let end = Math.min(text.length, LONGEST_SIGN); end > 0; end -= 1) {
    const [start, rest] = [text.slice(0, end), text.slice(end)];
    const signs = SIGNS.get(start);
    if (signs === undefined) continue;
    const endsWord = words.some((_, last) => words.slice(0, last + 1).join("") === start);
    const isWhole =
      rest === "" || (isBranchName(rest) && (endsWord || OTHER_LETTER.test(start.slice(-1))));
    const isOpening = endsWord || UNSPACED_NAME.test(start);
    found.push(...signs.filter(({ isOrdinary }) => isWhole || (isOpening && !isOrdinary)));
  }
  return found;
}
