import { useId, useMemo } from "react";
import { type Word, wordsOf } from "#server/domain/search-words.ts";
import { useHydrated } from "#web/lib/use-hydrated.ts";

interface Words {
  readonly words: readonly Word[];
  /** For any element of the page, which then carries the server's words to the browser. */
  readonly carrierProps: { readonly id: string; readonly "data-words": string };
}

/** A query's words. Hydration takes the server's, since a browser may cut the query differently. */
export function useWords(query: string): Words {
  const id = useId();
  const isHydrating = !useHydrated() && !import.meta.env.SSR;
  const carried = isHydrating ? document.getElementById(id)?.dataset.words : undefined;
  const json = carried ?? JSON.stringify(wordsOf(query));
  const words = useMemo(() => JSON.parse(json) as Word[], [json]);
  return { words, carrierProps: { id, "data-words": json } };
}
