import type { ComponentProps, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ENTRY_MAX_LENGTHS } from "#server/domain/diary/entry.ts";
import { type FieldErrors, wordFieldError } from "#web/lib/api/field-errors.ts";
import { TextField } from "#web/ui/forms/field.tsx";
import type { Fields } from "./fields.ts";

/** What every part of the entry's form is given. */
export interface FormState {
  readonly fields: Fields;
  readonly issues: FieldErrors;
  readonly set: (changes: Partial<Fields>) => void;
}

interface Props extends Omit<ComponentProps<typeof TextField>, "form" | "label"> {
  form: FormState;
  name: "title" | "coffeeType" | "brewingMethod" | "location" | "grinderSetting";
}

/** One line of the member's own words. */
export function LineField({ form: { fields, issues, set }, name, ...input }: Props): ReactNode {
  const { t } = useTranslation("diary");
  const { t: common } = useTranslation();
  return (
    <TextField
      label={t(`fields.${name}`)}
      placeholder={t(`examples.${name}`)}
      autoComplete="off"
      value={fields[name]}
      error={wordFieldError(common, issues[name], { max: ENTRY_MAX_LENGTHS[name] })}
      onChange={({ target }) => set({ [name]: target.value })}
      {...input}
    />
  );
}
