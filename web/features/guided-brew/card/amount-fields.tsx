import { Link2, Link2Off } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { writeNumber } from "#server/domain/numbers.ts";
import { type Guide, waterLabelOf } from "#web/features/guided-brew/guide.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { useHydrated } from "#web/lib/use-hydrated.ts";
import { Button } from "#web/ui/button.ts";
import { Chip } from "#web/ui/chip.ts";
import { NumberField } from "#web/ui/forms/number-field.tsx";
import { Cluster } from "#web/ui/layout.ts";
import { Box } from "#web/ui/styled.tsx";
import {
  amountOf,
  type Amounts,
  limitsOf,
  type Measure,
  measuresOf,
  withAmount,
} from "./amounts.ts";

interface Props {
  guide: Guide;
  amounts: Amounts;
  onChange: (amounts: Amounts) => void;
  /** Undefined while the recipe is as written. */
  onReset?: () => void;
}

/** The field that was last typed in leads, and the others follow. One that is wrong has `data-wrong`. */
export function AmountFields({ guide, amounts, onChange, onReset }: Props): ReactNode {
  const { t } = useTranslation("brew");
  const locale = useLocale();
  const isHydrated = useHydrated();
  const [isLocked, setLocked] = useState(true);
  const [typed, setTyped] = useState<{ measure: Measure; text: string; isValid: boolean }>();
  const measures = measuresOf(guide);
  const isShot = guide.recipe.methodId === "espresso";
  const labels = {
    coffee: t("coffee"),
    water: t(waterLabelOf(guide.recipe)),
    ratio: t(isShot ? "shotRatioOf" : "ratioOf"),
    cups: t("cups"),
  };

  return (
    <>
      <Box display="grid" gridTemplateColumns="repeat(2, minmax(0, 1fr))" gap={4}>
        {measures.map((measure) => {
          const [min, max] = limitsOf(guide, measure, amounts, isLocked);
          const own = typed?.measure === measure ? typed : undefined;
          return (
            <NumberField
              key={measure}
              label={labels[measure]}
              unit={measure === "coffee" || measure === "water" ? t("grams") : undefined}
              min={min}
              max={max}
              required
              readOnly={!isHydrated}
              data-wrong={own?.isValid === false || undefined}
              fontFamily="display"
              fontSize="1.5rem"
              lineHeight="1.5"
              value={own?.text ?? writeNumber(amountOf(guide, measure, amounts), locale)}
              onChange={(text, { value: amount }) => {
                setTyped({ measure, text, isValid: amount !== undefined });
                if (amount) onChange(withAmount(guide, amounts, { measure, amount, isLocked }));
              }}
            />
          );
        })}
      </Box>
      <Cluster justifyContent="space-between" marginTop={-1} _print={{ display: "none" }}>
        {measures.length > 1 && (
          <Chip aria-pressed={isLocked} onClick={() => setLocked(!isLocked)}>
            {isLocked ? <Link2 /> : <Link2Off />}
            {t("keepRatio")}
          </Chip>
        )}
        {onReset && (
          <Button
            variant="ghost"
            size="sm"
            onClick={() => {
              setTyped(undefined);
              onReset();
            }}
          >
            {t("reset")}
          </Button>
        )}
      </Cluster>
    </>
  );
}
