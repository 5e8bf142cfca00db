import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { type RecipeFigure, RecipeFigures } from "#web/ui/editorial/recipe-figures.tsx";
import type { EntryFragment } from "./entry.generated.ts";
import { useMeasures } from "./measures.ts";
import { useVocabulary } from "./vocabulary.ts";

/** Whatever an entry records of how it was brewed. */
export function Recipe({ entry }: { entry: EntryFragment }): ReactNode {
  const { t } = useTranslation("diary");
  const { grinds } = useVocabulary();
  const { grams, ratio, temperature, duration } = useMeasures();

  function figure<Value>(
    label: string,
    value: Value | null,
    write: (value: Value) => string,
  ): RecipeFigure[] {
    return value === null ? [] : [[label, write(value)]];
  }

  const figures = [
    figure(t("fields.doseGrams"), entry.doseGrams, grams),
    figure(t("fields.waterGrams"), entry.waterGrams, grams),
    figure(t("fields.yieldGrams"), entry.yieldGrams, grams),
    figure(t("fields.ratio"), entry.ratio, ratio),
    figure(t("fields.celsius"), entry.celsius, temperature),
    figure(t("fields.seconds"), entry.seconds, duration),
    figure(t("fields.grindId"), entry.grindId, (id) => grinds[id] ?? id),
    figure(t("fields.grinderSetting"), entry.grinderSetting, String),
  ].flat();
  return (
    figures.length > 0 && (
      <RecipeFigures
        figures={figures}
        gridTemplateColumns="repeat(auto-fill, minmax(7.5rem, 1fr))"
        overflowWrap="anywhere"
      />
    )
  );
}
