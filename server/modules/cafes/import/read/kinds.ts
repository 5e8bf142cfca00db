/** Which of a list's categories and statuses count. */
import type { CountedValue } from "#server/domain/cafes/import.ts";
import type { Settled } from "#server/platform/tables/choices.ts";
import { headerKey } from "#server/platform/tables/header-words.ts";
import { meansClosed } from "./details/state.ts";
import type { Tags } from "./tags.ts";

const CAFE_WORDS =
  /caf[eé]|coffee|\btea|thé|kissa|espresso|roast|torr[ée]f|br[ûu]lerie|咖啡|茶[館店飲]|カフェ|喫茶|珈琲|コーヒー|焙煎|ロースタ/iu;
/** Kinds of café, which say nothing of other rows. */
const CAFE_KINDS =
  /\b(?:chain|chaîne|ind[ée]pend[ae]nt|speciali?ty|kiosk|flagship|franchise|third.wave|drive.thr|brunch)|sp[ée]cialit[ée]|連鎖|獨立|精品|チェーン|個人店|スペシャルティ/iu;
const OTHER_TRADES =
  /\b(?:bakery|bakeries|restaurants?|bars?|pubs?|takeaway|fast.food|hotels?|boulangerie|p[âa]tisserie|hospitals?|clinics?|schools?|shrines?|temples?|museums?|sightseeing|shopping|clothing|pharmac\w+|h[ôo]pital|mus[ée]e)\b|麵包|餅店|酒吧|餐廳|醫院|景點|パン屋|ベーカリー|居酒屋|レストラン|病院|神社|観光/iu;

/** A category with so many places called "… Coffee" or the like is one of cafés. */
const NAMED_SHARE = 1 / 3;

/** The most values of one column that a report lists. */
const MOST_VALUES = 200;

/** Whether a column says what each place is, whatever its header: few values, cafés and other trades. */
export function holdsKinds(values: readonly string[]): boolean {
  const kinds = [...new Set(values)];
  const isOther = (kind: string): boolean => OTHER_TRADES.test(kind) && !CAFE_WORDS.test(kind);
  return (
    kinds.length <= values.length / 2 &&
    kinds.some((kind) => CAFE_WORDS.test(kind)) &&
    kinds.some(isOther)
  );
}

export interface Kinds {
  /** The commonest first. */
  readonly categories: CountedValue[];
  readonly statuses: CountedValue[];
  /** A place without a category or a status counts. */
  readonly counts: (key: "category" | "status", tags: Tags) => boolean;
}

export function kindsOf(
  places: readonly { readonly tags: Tags }[],
  { include, exclude }: Pick<Settled, "include" | "exclude">,
): Kinds {
  const [included, excluded] = [new Set(include.map(headerKey)), new Set(exclude.map(headerKey))];
  function counted(key: string, guess: (value: string, count: number) => boolean): CountedValue[] {
    return [...tally(places, key)]
      .map(([value, count]) => {
        const isIn = included.has(headerKey(value));
        return {
          value,
          count,
          counts: !excluded.has(headerKey(value)) && (isIn || guess(value, count)),
        };
      })
      .sort((a, b) => b.count - a.count);
  }

  const isCafeWord = (text = ""): boolean => CAFE_WORDS.test(text.normalize("NFKC"));
  const namesCafes = places.some(({ tags }) => isCafeWord(tags.get("category")));
  const named = tally(
    places.filter(({ tags }) => isCafeWord(tags.get("name"))),
    "category",
  );
  const values = {
    category: counted("category", (value, count) => {
      if (isCafeWord(value)) return true;
      if (OTHER_TRADES.test(value.normalize("NFKC"))) return false;
      // Once the column calls some places cafés, it says that the others are something else.
      return (
        !namesCafes || CAFE_KINDS.test(value) || (named.get(value) ?? 0) >= count * NAMED_SHARE
      );
    }),
    status: counted("status", (value) => !meansClosed(value.normalize("NFKC"))),
  };
  const leftOut = (some: CountedValue[]): Set<string | undefined> =>
    new Set(some.flatMap(({ value, counts }) => (counts ? [] : value)));
  const out = { category: leftOut(values.category), status: leftOut(values.status) };
  return {
    categories: values.category.slice(0, MOST_VALUES),
    statuses: values.status.slice(0, MOST_VALUES),
    counts: (key, tags) => !out[key].has(tags.get(key)),
  };
}

function tally(places: readonly { readonly tags: Tags }[], key: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const value of places.flatMap(({ tags }) => tags.get(key) ?? [])) {
    counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  return counts;
}
