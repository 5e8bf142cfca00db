import { isLocale, type Locale } from "#server/domain/locales.ts";
import type { ActivityKind } from "#web/lib/api/schema.generated.ts";
import { useUrlCriteria } from "#web/lib/navigation/use-url-criteria.ts";

export const KINDS = ["COMMENT", "PHOTO", "RECIPE", "LIST"] as const satisfies ActivityKind[];

export interface Filter {
  readonly kind: ActivityKind | undefined;
  readonly city: string | undefined;
  readonly language: Locale | undefined;
}

export const NO_FILTER: Filter = { kind: undefined, city: undefined, language: undefined };

export function useFilter(): [Filter, (change: Partial<Filter>) => void] {
  return useUrlCriteria(readFilter, writeFilter);
}

function readFilter(text: string): Filter {
  const search = new URLSearchParams(text);
  const language = search.get("language");
  return {
    kind: KINDS.find((kind) => kind.toLowerCase() === search.get("kind")),
    city: search.get("city") ?? undefined,
    language: isLocale(language) ? language : undefined,
  };
}

function writeFilter({ kind, city, language }: Filter): string {
  const entries = Object.entries({ kind: kind?.toLowerCase(), city, language });
  return new URLSearchParams(
    entries.flatMap(([name, value]) => (value ? [[name, value]] : [])),
  ).toString();
}
