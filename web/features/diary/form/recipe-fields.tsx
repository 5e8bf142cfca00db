import { Box, chakra } from "@chakra-ui/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ratioOf } from "#server/domain/diary/entry.ts";
import { GRINDS } from "#server/domain/school/recipes.ts";
import { ChoiceField } from "#web/features/diary/choice-field.tsx";
import { FieldGrid } from "#web/features/diary/layout.ts";
import { useMeasures } from "#web/features/diary/measures.ts";
import { SCALE_SYMBOLS, SCALES } from "#web/features/diary/units.ts";
import { useVocabulary } from "#web/features/diary/vocabulary.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { useScale } from "#web/lib/storage/use-scale.ts";
import { Chip } from "#web/ui/chip.ts";
import { Field, Fieldset } from "#web/ui/forms/field.tsx";
import { Cluster } from "#web/ui/layout.ts";
import { NumberField } from "#web/ui/forms/number-field.tsx";
import { inScale, type NumberName, ruleOf, TIME_FIELDS, toInput, WEIGHT_FIELDS } from "./fields.ts";
import { type FormState, LineField } from "./line-field.tsx";

export function RecipeFields(form: FormState): ReactNode {
  const { t } = useTranslation("diary");
  const locale = useLocale();
  const { grinds } = useVocabulary();
  const measures = useMeasures();
  const [, rememberScale] = useScale();
  const { fields, issues, set } = form;
  const ratio = ratioOf(toInput(fields, locale));

  const numberField = (name: NumberName, label: string): ReactNode => (
    <NumberField
      key={name}
      label={label}
      {...ruleOf(name, fields.scale)}
      value={fields[name]}
      onChange={(text) => set({ [name]: text })}
    />
  );

  return (
    <>
      <FieldGrid holds="numbers">
        {WEIGHT_FIELDS.map((name) => numberField(name, t(`fields.${name}`)))}
        <Field label={t("fields.ratio")}>
          {({ id }) => (
            <chakra.output id={id} textStyle="heading" lineHeight="3rem" color="accent">
              {ratio !== null && ratio > 0 ? measures.ratio(ratio) : "–"}
            </chakra.output>
          )}
        </Field>
      </FieldGrid>
      <FieldGrid>
        <ChoiceField
          label={t("fields.grindId")}
          none={t("form.none")}
          options={GRINDS.map((id) => [id, grinds[id]])}
          value={fields.grindId}
          onChange={(grindId) => set({ grindId })}
        />
        <LineField form={form} name="grinderSetting" />
      </FieldGrid>
      <FieldGrid>
        <Box display="grid" gridTemplateColumns="minmax(0, 1fr) auto" alignItems="start" gap={3}>
          {numberField("temperature", t("fields.celsius"))}
          <Cluster role="group" aria-label={t("form.scale")} gap={1} marginTop={8}>
            {SCALES.map((scale) => (
              <Chip
                key={scale}
                aria-pressed={scale === fields.scale}
                onClick={() => {
                  set(inScale(fields, scale, locale));
                  rememberScale(scale);
                }}
              >
                {SCALE_SYMBOLS[scale]}
              </Chip>
            ))}
          </Cluster>
        </Box>
        <Box css={{ "& legend": { srOnly: true } }}>
          <Fieldset label={t("fields.seconds")} error={issues.seconds && t("form.badTime")}>
            <Box display="grid" gridTemplateColumns="repeat(3, minmax(0, 1fr))" gap={2}>
              {TIME_FIELDS.map((unit) => numberField(unit, t(`form.${unit}`)))}
            </Box>
          </Fieldset>
        </Box>
      </FieldGrid>
    </>
  );
}
