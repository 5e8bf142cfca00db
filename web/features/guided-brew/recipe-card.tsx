import { Box, chakra } from "@chakra-ui/react";
import { Play } from "lucide-react";
import { type ReactNode, type Ref, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { writeNumber } from "#server/domain/numbers.ts";
import { type Recipe, RECIPES } from "#server/domain/school/recipes.ts";
import { figuresIn } from "#server/domain/school/figures.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { useHydrated } from "#web/lib/use-hydrated.ts";
import { useScale } from "#web/lib/storage/use-scale.ts";
import { Button } from "#web/ui/button.ts";
import { Chip } from "#web/ui/chip.ts";
import { Fieldset } from "#web/ui/forms/field.tsx";
import { Card, Cluster } from "#web/ui/layout.ts";
import { NumberField } from "#web/ui/forms/number-field.tsx";
import { RecipeFigures } from "#web/ui/editorial/recipe-figures.tsx";
import { amountOf, doseFor, limitsOf, type Measure, MEASURES, toFahrenheit } from "./amounts.ts";
import { recipeTime } from "./clock-face.ts";
import type { Guide } from "./guide.ts";

const SCALES = [
  ["celsius", "°C"],
  ["fahrenheit", "°F"],
] as const;

interface Props {
  title: string;
  guide: Guide;
  dose: number;
  onDoseChange: (dose: number) => void;
  startLabel: string;
  startRef: Ref<HTMLButtonElement>;
  onStart: () => void;
}

/** Three fields of which the last one typed in leads, and the other two follow. */
export function RecipeCard({
  title,
  guide,
  dose,
  onDoseChange,
  startLabel,
  startRef,
  onStart,
}: Props): ReactNode {
  const { t } = useTranslation("brew");
  const locale = useLocale();
  const figures = figuresIn(locale);
  const isHydrated = useHydrated();
  const [scale, setScale] = useScale();
  const [typed, setTyped] = useState<{ measure: Measure; text: string; isValid: boolean }>();
  const typedField = useRef<HTMLInputElement>(null);
  const { method } = guide;
  const recipe: Recipe = RECIPES[method];
  const temperature =
    recipe.celsius &&
    figures[scale](scale === "celsius" ? recipe.celsius : toFahrenheit(recipe.celsius));

  return (
    <Card display="flex" flexDirection="column" gap={5}>
      <chakra.h2 textStyle="heading">{title}</chakra.h2>
      <Box display="grid" gridTemplateColumns="repeat(2, minmax(0, 1fr))" gap={4}>
        {MEASURES.map((measure) => {
          const [min, max] = limitsOf(method, measure);
          const isTyped = typed?.measure === measure;
          return (
            <NumberField
              key={measure}
              ref={isTyped ? typedField : undefined}
              label={t(measure === "water" && method === "espresso" ? "yield" : measure)}
              unit={measure === "cups" ? undefined : t("grams")}
              min={min}
              max={max}
              required
              readOnly={!isHydrated}
              fontFamily="display"
              fontSize="1.5rem"
              lineHeight="1.5"
              value={isTyped ? typed.text : writeNumber(amountOf(method, measure, dose), locale)}
              onChange={(text, { value }) => {
                setTyped({ measure, text, isValid: value !== undefined });
                if (value !== undefined) onDoseChange(doseFor(method, measure, value));
              }}
            />
          );
        })}
        {recipe.celsius && (
          <Box _print={{ display: "none" }}>
            <Fieldset label={t("scale")}>
              <Cluster>
                {SCALES.map(([name, symbol]) => (
                  <Chip
                    key={name}
                    flex="1"
                    justifyContent="center"
                    height="3.375rem"
                    borderRadius="md"
                    aria-pressed={name === scale}
                    onClick={() => setScale(name)}
                  >
                    {symbol}
                  </Chip>
                ))}
              </Cluster>
            </Fieldset>
          </Box>
        )}
      </Box>
      <RecipeFigures
        gridTemplateColumns="repeat(2, minmax(0, 1fr))"
        columnGap={4}
        marginBottom={-3}
        figures={[
          [t("ratio"), figures.ratio(recipe.ratio)],
          [t("temperature"), temperature ?? t("cold")],
          [t("grind"), guide.grind],
          [t("time"), recipeTime(recipe, locale)],
        ]}
      />
      <Button
        ref={startRef}
        position="sticky"
        bottom="calc(.75rem + var(--dock, 0px))"
        minHeight={14}
        // Keeps the figures that it floats over from touching it.
        boxShadow="0 0 0 .75rem {colors.surface}"
        fontSize="lg"
        disabled={!isHydrated}
        onClick={() => (typed?.isValid === false ? typedField.current?.focus() : onStart())}
      >
        <Play fill="currentColor" />
        {startLabel}
      </Button>
      <noscript>{t("needsScript")}</noscript>
    </Card>
  );
}
