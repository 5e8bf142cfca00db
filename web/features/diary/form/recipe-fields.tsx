import { Box, chakra } from "@chakra-ui/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ENTRY_FIELDS, ratioOf } from "#server/domain/diary/entry.ts";
import { FieldGrid } from "#web/features/diary/layout.ts";
import { useMeasures } from "#web/features/diary/measures.ts";
import { SCALE_SYMBOLS, SCALES } from "#web/features/diary/units.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { useScale } from "#web/lib/storage/use-scale.ts";
import { Chip } from "#web/ui/chip.ts";
import { Field, Fieldset } from "#web/ui/forms/field.tsx";
import { Cluster } from "#web/ui/layout.ts";
import { NumberField } from "#web/ui/forms/number-field.tsx";
import { type ConvertedName, inScale, ruleOf, TIME_FIELDS, toInput } from "./fields.ts";
import { PlainFields, plainNamesIn, type SectionProps } from "./plain-fields.tsx";

const NUMBERS = plainNamesIn("recipe").filter((name) => "range" in ENTRY_FIELDS[name]);
const OTHERS = plainNamesIn("recipe").filter((name) => !NUMBERS.includes(name));

export function RecipeFields({ form }: SectionProps): ReactNode {
  const { t } = useTranslation("diary");
  const locale = useLocale();
  const measures = useMeasures();
  const [, rememberScale] = useScale();
  const { values: fields, errors, set } = form;
  const ratio = ratioOf(toInput(fields, locale));

  const numberField = (name: ConvertedName, label: string): ReactNode => (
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
        <PlainFields form={form} names={NUMBERS} />
        <Field label={t("fields.ratio")}>
          {({ id }) => (
            <chakra.output id={id} textStyle="heading" lineHeight="3rem" color="accent">
              {ratio !== null && ratio > 0 ? measures.ratio(ratio) : "–"}
            </chakra.output>
          )}
        </Field>
      </FieldGrid>
      <FieldGrid>
        <PlainFields form={form} names={OTHERS} />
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
          <Fieldset label={t("fields.seconds")} error={errors.seconds && t("form.badTime")}>
            <Box display="grid" gridTemplateColumns="repeat(3, minmax(0, 1fr))" gap={2}>
              {TIME_FIELDS.map((unit) => numberField(unit, t(`form.${unit}`)))}
            </Box>
          </Fieldset>
        </Box>
      </FieldGrid>
    </>
  );
}
