import { useTranslation } from "react-i18next";
import type { ShopSource } from "#server/domain/cafes/shops.ts";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";

interface SourceWords {
  readonly dayOf: (date: string) => string;
  /** Where some of a shop's values come from, and as of when. */
  readonly sourceOf: (values: {
    source: ShopSource | "ADMIN" | "ANSWERS";
    date: string | null;
  }) => string;
}

/** Needs the `cafes` strings. */
export function useSourceWords(): SourceWords {
  const { t } = useTranslation("cafes");
  const language = LANGUAGE_TAGS[useLocale()];
  const dayOf = (date: string): string =>
    new Date(date).toLocaleDateString(language, { dateStyle: "long", timeZone: "UTC" });
  return {
    dayOf,
    sourceOf({ source, date }) {
      const name = t(`valueSources.names.${source}`);
      return date === null ? name : t("valueSources.dated", { source: name, date: dayOf(date) });
    },
  };
}
