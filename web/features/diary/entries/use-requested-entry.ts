import { useEffect, useEffectEvent } from "react";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "react-router-dom";
import { isDiaryMethod, isGrind } from "#server/domain/diary/entry.ts";
import type { EntrySource } from "#web/features/diary/form/fields.ts";
import { useVocabulary } from "#web/features/diary/vocabulary.ts";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { query } from "#web/lib/api/query.ts";
import { VisitedShopDocument } from "./entries.generated.ts";

/**
 * Starts the entry that `paths.newDiaryEntry` asks for. The request then leaves the address, so
 * that a reload does not start another.
 */
export function useRequestedEntry(start: (source: EntrySource) => void): void {
  const { t } = useTranslation("diary");
  const { methods } = useVocabulary();
  const locale = toApiLocale(useLocale());
  const [search, setSearch] = useSearchParams();

  const begin = useEffectEvent((shop: EntrySource["shop"]) => {
    const [method, grind] = [search.get("method"), search.get("grind")];
    const methodId = isDiaryMethod(method) ? method : null;
    const number = (name: string): number | null => {
      const value = Number(search.get(name));
      return Number.isFinite(value) && value > 0 ? value : null;
    };
    start({
      title: shop?.name ? t("form.visitTitle", { shop: shop.name }) : methods[methodId ?? ""],
      location: shop?.name,
      shop,
      methodId,
      grindId: isGrind(grind) ? grind : null,
      doseGrams: number("dose"),
      waterGrams: number("water"),
      yieldGrams: number("yield"),
      celsius: number("celsius"),
      seconds: number("seconds"),
    });
    setSearch({}, { replace: true, preventScrollReset: true });
  });

  useEffect(() => {
    if (!search.has("new")) return undefined;
    let isCurrent = true;
    const id = search.get("shop");
    const finding = id ? query(VisitedShopDocument, { id, locale }) : Promise.resolve(null);
    void finding.catch(() => null).then((found) => isCurrent && begin(found?.shop));
    return () => {
      isCurrent = false;
    };
  }, [search, locale]);
}
