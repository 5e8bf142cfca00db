import { createContext, use } from "react";
import { GRIND_NAMES, METHOD_NAMES, TASTE_NAMES } from "#server/domain/diary/names.ts";
import { loadProse } from "#web/content/load.ts";
import { loadFlavorNames } from "#web/lib/guides/flavor-names.ts";
import { loadCountryNames } from "#web/lib/guides/origin-index.ts";
import type { LoadContext } from "#web/lib/page.ts";

export type Names = Readonly<Partial<Record<string, string>>>;

/** The diary holds ids. These are the guides' own words for them, in the page's language. */
export interface Vocabulary {
  readonly methods: Names;
  readonly grinds: Names;
  readonly tastes: Names;
  readonly flavors: Names;
  readonly categories: Names;
  readonly origins: Names;
  readonly varietals: Names;
  readonly adjustments: Names;
  readonly advice: Names;
}

export const VocabularyContext = createContext<Vocabulary | null>(null);

export function useVocabulary(): Vocabulary {
  const vocabulary = use(VocabularyContext);
  if (!vocabulary) throw new Error("useVocabulary must be used within the diary's page");
  return vocabulary;
}

export async function loadVocabulary({ query, locale }: LoadContext): Promise<Vocabulary> {
  const [{ flavors, categories }, origins, troubleshooter, { varietals }] = await Promise.all([
    loadFlavorNames(query, locale),
    loadCountryNames(query, locale),
    loadProse("troubleshooter", locale),
    loadProse("varietals", locale),
  ]);
  return {
    methods: pluck(METHOD_NAMES, locale),
    grinds: pluck(GRIND_NAMES, locale),
    tastes: pluck(TASTE_NAMES, locale),
    flavors,
    categories,
    origins,
    varietals: pluck(varietals, "name"),
    adjustments: pluck(troubleshooter.adjustments, "title"),
    advice: pluck(troubleshooter.adjustments, "advice"),
  };
}

function pluck<Key extends string>(items: Record<string, Record<Key, string>>, key: Key): Names {
  return Object.fromEntries(Object.entries(items).map(([id, item]) => [id, item[key]]));
}
