import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { SCALE_SYMBOLS, SCALES } from "#web/features/diary/units.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { useScale } from "#web/lib/storage/use-scale.ts";
import { Chip } from "#web/ui/chip.ts";
import { NumberField } from "#web/ui/forms/number-field.tsx";
import { Cluster } from "#web/ui/layout.ts";
import { Box } from "#web/ui/styled.tsx";
import { inScale, ruleOf, type Temperature } from "./fields.ts";

interface Props {
  value: Temperature;
  onChange: (value: Temperature) => void;
}

export function TemperatureField({ value: { temperature, scale }, onChange }: Props): ReactNode {
  const { t } = useTranslation("diary");
  const locale = useLocale();
  const [, rememberScale] = useScale();
  return (
    <Box display="grid" gridTemplateColumns="minmax(0, 1fr) auto" alignItems="start" gap={3}>
      <NumberField
        label={t("fields.celsius")}
        {...ruleOf("temperature", scale)}
        value={temperature}
        onChange={(text) => onChange({ temperature: text, scale })}
      />
      <Cluster role="group" aria-label={t("fields.scale")} gap={1} marginTop={8}>
        {SCALES.map((other) => (
          <Chip
            key={other}
            aria-pressed={other === scale}
            onClick={() => {
              onChange(inScale({ temperature, scale }, other, locale));
              rememberScale(other);
            }}
          >
            {SCALE_SYMBOLS[other]}
          </Chip>
        ))}
      </Cluster>
    </Box>
  );
}
