import { use } from "react";
import { useTranslation } from "react-i18next";
import { ROAST_LEVELS } from "#server/domain/diary/bags.ts";
import { RECORD_KINDS, type RecordKind } from "#server/domain/diary/records.ts";
import { isObject } from "#server/domain/json.ts";
import { useMeasures } from "#web/features/diary/measures.ts";
import { useNames } from "#web/features/diary/names.ts";
import { VocabularyContext } from "#web/features/diary/vocabulary.ts";
import { FIELDS, nameOf } from "#web/lib/diary/records.ts";
import { useDiary } from "#web/lib/diary/use-diary.ts";
import type { FieldWords } from "#web/ui/forms/draft-notices.tsx";

const LABELS = {
  ENTRY: "fields",
  BAG: "beans.fields",
  GEAR: "gear.fields",
  RECIPE: "editor.fields",
} as const;

/** How a record's fields read in a conflict, whether it holds them as values or as a form's texts. */
export function useFieldWords(kind: RecordKind): (path: readonly string[]) => FieldWords {
  const { t } = useTranslation("diary");
  const { methods, grinds, tastes } = useNames();
  const vocabulary = use(VocabularyContext);
  const diary = useDiary();
  const { number, moment } = useMeasures();
  const names = {
    ...methods,
    ...grinds,
    ...tastes,
    ...vocabulary?.flavors,
    ...vocabulary?.recipes,
  };

  function nameOfId(id: string): string {
    const record = RECORD_KINDS.map((one) => diary.find(one, id)).find(Boolean);
    const level = ROAST_LEVELS.find((one) => one === id);
    return (
      (record && nameOf(record)) ?? (level && t(`beans.roastLevels.${level}`)) ?? names[id] ?? ""
    );
  }

  function textOf(value: unknown, fieldKind?: string): string {
    if (Array.isArray(value)) {
      return value.map((item) => textOf(item, fieldKind)).join(fieldKind === "list" ? "\n" : ", ");
    }
    if (isObject(value)) {
      const shown = Object.entries(value).filter(
        ([name, part]) => part && name !== "key" && name !== "id",
      );
      return shown.map(([, part]) => textOf(part)).join(" · ");
    }
    if (typeof value === "boolean") return t(value ? "yes" : "no");
    if (typeof value === "number") return number(value, 2);
    if (typeof value !== "string" || value === "") return "";
    if (fieldKind === "instant") return moment(value);
    return ["choice", "choices", "link"].includes(fieldKind ?? "") ? nameOfId(value) : value;
  }

  return ([name = ""]) => ({
    // Every field of a table has its label there, and so has each of a form's own.
    label: t(`${LABELS[kind]}.${name}` as "fields.title"),
    textOf: (value) => textOf(value, FIELDS[kind][name]?.kind),
  });
}
