import { useTranslation } from "react-i18next";
import {
  REPEATABLE_FIELDS,
  SHEET_FIELDS,
  type SheetField,
} from "#server/domain/diary/sheet-fields.ts";
import type { Targets } from "#web/ui/imports/column-list.tsx";

/** Only our own export has these. */
const UNOFFERED: readonly SheetField[] = ["id", "bagKey", "methodId", "photoIds"];

/** What a diary can make of a sheet's column. */
export function useTargets(): Targets {
  const { t } = useTranslation(["diary", "reading"]);

  function nameOf(field: SheetField | undefined): string {
    switch (field) {
      case undefined:
        return t("reading:diary.none");
      case "id":
      case "bagKey":
      case "counter":
      case "brewingMethod":
      case "methodId":
        return t(`reading:diary.${field}`);
      case "roaster":
      case "origin":
      case "varietal":
      case "process":
      case "roastDate":
        return t(`beans.fields.${field}`);
      default:
        return t(`fields.${field}`);
    }
  }

  return {
    fields: SHEET_FIELDS.filter((field) => !UNOFFERED.includes(field)),
    repeatable: REPEATABLE_FIELDS,
    labelOf: (field) => nameOf(SHEET_FIELDS.find((one) => one === field)),
  };
}
