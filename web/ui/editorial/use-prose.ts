import { use } from "react";
import type { Locale } from "#server/domain/locales.ts";
import { loadProse, type Topics } from "#web/content/load.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";

/** `use` needs the same promise at each render, even one that has failed. */
const requests = new Map<string, Promise<unknown>>();

/** A topic in the reader's language, for a component that no route loads it for. It suspends. */
export function useProse<Topic extends keyof Topics>(topic: Topic): Topics[Topic] {
  return use(requestOf(topic, useLocale()));
}

function requestOf<Topic extends keyof Topics>(
  topic: Topic,
  locale: Locale,
): Promise<Topics[Topic]> {
  const key = `${topic}/${locale}`;
  if (!requests.has(key)) requests.set(key, loadProse(topic, locale));
  return requests.get(key) as Promise<Topics[Topic]>;
}
