import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { RECIPE_FIELDS, roundedWater, waterOf } from "#server/domain/diary/recipe.ts";
import { writeNumber } from "#server/domain/numbers.ts";
import { tenths } from "#server/domain/rounding.ts";
import { FieldGrid } from "#web/features/diary/layout.ts";
import { useMeasures } from "#web/features/diary/measures.ts";
import { PlainControl } from "#web/features/diary/plain/control.tsx";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { Button } from "#web/ui/button.ts";
import { NumberField } from "#web/ui/forms/number-field.tsx";
import type { FormState } from "#web/ui/forms/use-form.ts";
import { fromForm, type RecipeForm } from "./recipe-form.ts";

/** Coffee, water and their ratio, which sets the water. */
export function AmountFields({ form }: { form: FormState<RecipeForm> }): ReactNode {
  const { t } = useTranslation(["diary", "brew"]);
  const locale = useLocale();
  const { grams } = useMeasures();
  const [typedRatio, setTypedRatio] = useState<string>();
  const { methodId, doseGrams, waterGrams, steps } = fromForm(form.values, locale);
  const write = (water: number): string => writeNumber(roundedWater(methodId, water), locale);
  const ratio = doseGrams && waterGrams ? writeNumber(tenths(waterGrams / doseGrams), locale) : "";
  const poured = waterOf({ waterGrams: null, steps });

  function scaleSteps(factor: number): void {
    const scaled = form.values.steps.map((step, index) => {
      const weight = steps[index]?.toGrams;
      return weight ? { ...step, toGrams: write(weight * factor) } : step;
    });
    form.set({ steps: scaled });
  }

  return (
    <>
      <FieldGrid css={{ "--field": "5.5rem" }} gap={2}>
        <PlainControl
          form={form}
          name="doseGrams"
          field={RECIPE_FIELDS.doseGrams}
          label={t("editor.fields.doseGrams")}
        />
        <PlainControl
          form={form}
          name="waterGrams"
          field={RECIPE_FIELDS.waterGrams}
          label={t(methodId === "espresso" ? "brew:yield" : "editor.fields.waterGrams")}
        />
        <div onBlur={() => setTypedRatio(undefined)}>
          <NumberField
            label={t("brew:ratioOf")}
            min={0.1}
            max={1000}
            value={typedRatio ?? ratio}
            onChange={(text, { value }) => {
              setTypedRatio(text);
              if (value && doseGrams) form.set({ waterGrams: write(doseGrams * value) });
            }}
          />
        </div>
      </FieldGrid>
      {waterGrams && poured && poured !== waterGrams ? (
        <Button
          variant="outline"
          size="sm"
          alignSelf="start"
          onClick={() => scaleSteps(waterGrams / poured)}
        >
          {t("editor.scaleSteps", { from: grams(poured), to: grams(waterGrams) })}
        </Button>
      ) : null}
    </>
  );
}
