import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { DIARY_METHODS, DIARY_YEARS } from "#server/domain/diary/entry.ts";
import { BagField } from "#web/features/diary/bag-field.tsx";
import { ChoiceField } from "#web/features/diary/choice-field.tsx";
import { FieldGrid } from "#web/features/diary/layout.ts";
import { useVocabulary } from "#web/features/diary/vocabulary.ts";
import { Chip } from "#web/ui/chip.ts";
import { Fieldset, TextField } from "#web/ui/forms/field.tsx";
import { toLocalMinute } from "./fields.ts";
import { type FormState, LineField } from "./line-field.tsx";

/** What was drunk, how it was made, where and when. */
export function CupFields(form: FormState): ReactNode {
  const { t } = useTranslation("diary");
  const { methods } = useVocabulary();
  const { fields, issues, set } = form;
  const [min, max] = DIARY_YEARS;
  const dateError =
    issues.brewedAt === "INVALID_NUMBER" ? t("form.unfinishedDate") : t("form.years", { min, max });
  return (
    <FieldGrid css={{ "--field": "18rem" }}>
      <LineField form={form} name="coffeeType" />
      <BagField
        none={t("form.none")}
        value={fields.bagId}
        error={issues.bagId && t("form.bagGone")}
        onChange={(bagId) => set({ bagId })}
      />
      <ChoiceField
        label={t("fields.methodId")}
        none={t("form.none")}
        options={DIARY_METHODS.map((id) => [id, methods[id]])}
        value={fields.methodId}
        onChange={(methodId) => set({ methodId })}
      />
      <LineField form={form} name="brewingMethod" />
      <LineField form={form} name="location" />
      <TextField
        type="datetime-local"
        label={t("fields.brewedAt")}
        hint={t("form.whenHint")}
        min={`${min}-01-01T00:00`}
        max={`${max}-12-31T23:59`}
        value={fields.brewedAt}
        error={issues.brewedAt && dateError}
        // A date typed without its time would read as empty, and the entry would be dated today.
        onFocus={({ target }) => {
          if (!fields.brewedAt && !target.validity.badInput)
            set({ brewedAt: toLocalMinute(new Date()) });
        }}
        onChange={({ target }) => set({ brewedAt: target.value })}
      />
      {fields.shop && (
        <Fieldset label={t("fields.shop")} error={issues.shopId && t("form.shopGone")}>
          <Chip
            aria-label={t("form.unlinkShop", { shop: fields.shop.name })}
            onClick={() => set({ shop: null })}
          >
            {fields.shop.name}
            <X />
          </Chip>
        </Fieldset>
      )}
    </FieldGrid>
  );
}
