import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ratioOf } from "#server/domain/diary/entry.ts";
import { extractionOf } from "#server/domain/diary/extraction.ts";
import { FieldGrid } from "#web/features/diary/layout.ts";
import { useMeasures } from "#web/features/diary/measures.ts";
import { lastSettingOf } from "#web/lib/diary/diary.ts";
import { useDiary } from "#web/lib/diary/use-diary.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { GearField } from "#web/ui/diary/link-fields.tsx";
import { Field, Fieldset } from "#web/ui/forms/field.tsx";
import { NumberField } from "#web/ui/forms/number-field.tsx";
import { Box, styled } from "#web/ui/styled.tsx";
import { type PlainName, ruleOf, TIME_FIELDS, toInput } from "./fields.ts";
import { PlainFields, plainNamesIn, type SectionProps } from "./plain-fields.tsx";
import { TemperatureField } from "./temperature-field.tsx";

const AMOUNTS: readonly PlainName[] = ["doseGrams", "waterGrams", "yieldGrams"];
const GRIND: readonly PlainName[] = ["grinderSetting", "grindId"];
const OTHERS = plainNamesIn("recipe").filter((name) => ![...AMOUNTS, ...GRIND].includes(name));

export function RecipeFields({ form }: SectionProps): ReactNode {
  const { t } = useTranslation("diary");
  const measures = useMeasures();
  const diary = useDiary();
  const { values: fields, errors, set } = form;
  const entry = toInput(fields, useLocale());
  const [ratio, extraction] = [ratioOf(entry), extractionOf(entry)];

  /** Gear brings its last setting and its method, where the form has none. */
  function choose(name: "grinderId" | "brewerId", id: string): void {
    const methodId = fields.methodId || (diary.find("GEAR", id)?.methodId ?? "");
    const setting = fields.grinderSetting || lastSettingOf(diary, id, { ...entry, methodId });
    set({ [name]: id, methodId, grinderSetting: setting ?? "" });
  }

  return (
    <>
      <FieldGrid holds="numbers">
        <PlainFields form={form} names={AMOUNTS} />
        <Result
          label={t(entry.methodId === "espresso" ? "fields.shotRatio" : "fields.ratio")}
          text={ratio && ratio > 0 && measures.ratio(ratio)}
        />
      </FieldGrid>
      <FieldGrid>
        <GearField
          kind="BREWER"
          value={fields.brewerId}
          onChange={(id) => choose("brewerId", id)}
        />
        <GearField
          kind="GRINDER"
          value={fields.grinderId}
          onChange={(id) => choose("grinderId", id)}
        />
        <PlainFields form={form} names={GRIND} />
      </FieldGrid>
      <FieldGrid>
        <TemperatureField value={fields} onChange={set} />
        <Box css={{ "& legend": { srOnly: true } }}>
          <Fieldset label={t("fields.seconds")} error={errors.seconds && t("form.badTime")}>
            <Box display="grid" gridTemplateColumns="repeat(3, minmax(0, 1fr))" gap={2}>
              {TIME_FIELDS.map((unit) => (
                <NumberField
                  key={unit}
                  label={t(`fields.${unit}`)}
                  {...ruleOf(unit, fields.scale)}
                  value={fields[unit]}
                  onChange={(text) => set({ [unit]: text })}
                />
              ))}
            </Box>
          </Fieldset>
        </Box>
      </FieldGrid>
      <FieldGrid holds="numbers">
        <PlainFields form={form} names={OTHERS} />
        <Result
          label={t("fields.extraction")}
          text={extraction && measures.percent(extraction / 100, 1)}
        />
      </FieldGrid>
    </>
  );
}

/** A figure that follows from the others. */
function Result({
  label,
  text,
}: {
  label: string;
  text: string | number | false | null;
}): ReactNode {
  return (
    <Field label={label}>
      {({ id }) => (
        <styled.output id={id} textStyle="heading" lineHeight="3rem" color="accent">
          {typeof text === "string" ? text : "–"}
        </styled.output>
      )}
    </Field>
  );
}
