import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ENTRY_MAX_LENGTHS } from "#server/domain/diary/entry.ts";
import { wordFieldError } from "#web/lib/api/field-errors.ts";
import { Field } from "#web/ui/forms/field.tsx";
import { TextArea } from "#web/ui/forms/input.ts";
import { StarPicker } from "#web/ui/forms/star-picker.tsx";
import type { FormState } from "./line-field.tsx";

export function VerdictFields({ fields, issues, set }: FormState): ReactNode {
  const { t } = useTranslation("diary");
  const { t: common } = useTranslation();
  return (
    <>
      <StarPicker
        label={t("fields.rating")}
        value={fields.rating}
        onChange={(rating) => set({ rating })}
      />
      <Field
        label={t("fields.notes")}
        error={wordFieldError(common, issues.notes, { max: ENTRY_MAX_LENGTHS.notes })}
      >
        {(control) => (
          <TextArea
            {...control}
            rows={3}
            placeholder={t("examples.notes")}
            value={fields.notes}
            onChange={({ target }) => set({ notes: target.value })}
          />
        )}
      </Field>
    </>
  );
}
