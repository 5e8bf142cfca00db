import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ENTRY_FIELDS } from "#server/domain/diary/entry.ts";
import { fieldNames } from "#server/domain/field-table.ts";
import { type RecipeFigure, RecipeFigures } from "#web/ui/editorial/recipe-figures.tsx";
import type { EntryFragment } from "./entry.generated.ts";
import { useMeasures } from "./measures.ts";
import { useVocabulary } from "./vocabulary.ts";

const NUMBERS = fieldNames(ENTRY_FIELDS, { section: "recipe", kind: "number" }).filter(
  (name) => name !== "celsius" && name !== "seconds",
);
const TEXTS = fieldNames(ENTRY_FIELDS, { section: "recipe", kind: "text" });

/** Whatever an entry records of how it was brewed. */
export function Recipe({ entry }: { entry: EntryFragment }): ReactNode {
  const { t } = useTranslation("diary");
  const { grinds } = useVocabulary();
  const { amount, ratio, temperature, duration } = useMeasures();

  function figure<Value>(
    label: string,
    value: Value | null,
    write: (value: Value) => string,
  ): RecipeFigure[] {
    return value === null ? [] : [[label, write(value)]];
  }

  const figures = [
    ...NUMBERS.map((name) =>
      figure(t(`fields.${name}`), entry[name], (value) => amount(value, ENTRY_FIELDS[name].unit)),
    ),
    figure(t("fields.ratio"), entry.ratio, ratio),
    figure(t("fields.celsius"), entry.celsius, temperature),
    figure(t("fields.seconds"), entry.seconds, duration),
    figure(t("fields.grindId"), entry.grindId, (id) => grinds[id] ?? id),
    ...TEXTS.map((name) => figure(t(`fields.${name}`), entry[name], String)),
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
