/** Which of a list's categories and statuses count. */
import type { CountedValue } from "#server/domain/cafes/import.ts";
import { wordKey } from "#server/domain/search-text.ts";
import type { Settled } from "#server/platform/tables/choices.ts";
import { meansClosed } from "./details/state.ts";
import type { Tags } from "./tags.ts";

const CAFE_WORDS =
  /caf[eé]|coffee|\btea|\bth[ée](?![a-z]) ?$|espresso|roast|torr[ée]f|br[ûu]lerie|咖啡|茶[館店飲]|カフェ|喫茶|珈琲|コーヒー|焙煎|ロースタ/iu;
/** Kinds of café, which say nothing of other rows. */
const CAFE_KINDS =
  /\b(?:chain|chaîne|ind[ée]pend[ae]nt|speciali?ty|kiosk|flagship)|sp[ée]cialit[ée]|連鎖|獨立|精品|チェーン|個人店|スペシャルティ/iu;
const OTHER_TRADES =
  /\b(?:bakery|bakeries|restaurants?|bars?|pubs?|takeaway|fast.food|hotels?|boulangerie|p[âa]tisserie|hospitals?|clinics?|schools?|shrines?|temples?|museums?|sightseeing|shopping|clothing|pharmac\w+|h[ôo]pital|mus[ée]e)\b|麵包|餅店|酒吧|餐廳|醫院|景點|パン屋|ベーカリー|居酒屋|レストラン|病院|神社|観光/iu;

/** The most values of one column that a report lists. */
const MOST_VALUES = 200;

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
  const [included, excluded] = [new Set(include.map(wordKey)), new Set(exclude.map(wordKey))];
  function counted(key: string, guess: (value: string) => boolean): CountedValue[] {
    const rows = new Map<string, number>();
    for (const value of places.flatMap(({ tags }) => tags.get(key) ?? [])) {
      rows.set(value, (rows.get(value) ?? 0) + 1);
    }
    return [...rows]
      .map(([value, count]) => {
        const isIn = included.has(wordKey(value));
        return { value, count, counts: !excluded.has(wordKey(value)) && (isIn || guess(value)) };
      })
      .sort((a, b) => b.count - a.count);
  }

  // Once the column calls some places cafés, it is saying that the others are something else.
  const namesCafes = places.some(({ tags }) => CAFE_WORDS.test(tags.get("category") ?? ""));
  const values = {
    category: counted("category", (value) => {
      if (CAFE_WORDS.test(value)) return true;
      return !OTHER_TRADES.test(value) && (!namesCafes || CAFE_KINDS.test(value));
    }),
    status: counted("status", (value) => !meansClosed(value)),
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
