import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { StarPicker } from "#web/ui/forms/star-picker.tsx";
import { PlainFields, plainNamesIn, type SectionProps } from "./plain-fields.tsx";
import { TastePicker } from "./taste-picker.tsx";

export function VerdictFields({ form }: SectionProps): ReactNode {
  const { t } = useTranslation("diary");
  return (
    <>
      <StarPicker
        label={t("fields.rating")}
        value={form.values.rating}
        onChange={(rating) => form.set({ rating })}
      />
      <TastePicker value={form.values.tasteIds} onChange={(tasteIds) => form.set({ tasteIds })} />
      <PlainFields form={form} names={plainNamesIn("verdict")} />
    </>
  );
}
