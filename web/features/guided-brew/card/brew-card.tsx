import { Play } from "lucide-react";
import { lazy, type ReactNode, type Ref, useRef } from "react";
import { useTranslation } from "react-i18next";
import { GRIND_NAMES } from "#server/domain/diary/names.ts";
import type { Recipe } from "#server/domain/diary/recipe.ts";
import { figuresIn } from "#server/domain/school/figures.ts";
import { GRINDS, type Range } from "#server/domain/school/recipes.ts";
import { recipeTime } from "#web/features/guided-brew/clock/clock-face.ts";
import type { Guide } from "#web/features/guided-brew/guide.ts";
import { AS_WRITTEN, type Setup } from "#web/lib/diary/setup.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { useScale } from "#web/lib/storage/use-scale.ts";
import { Button } from "#web/ui/button.ts";
import { Chip } from "#web/ui/chip.ts";
import { RecipeFigures } from "#web/ui/editorial/recipe-figures.tsx";
import { OnDemand } from "#web/ui/feedback/on-demand.tsx";
import { Card, Cluster, StickyActions } from "#web/ui/layout.ts";
import { Box, styled } from "#web/ui/styled.tsx";
import { AmountFields } from "./amount-fields.tsx";

const SetupFields = lazy(async () => ({
  default: (await import("./setup-fields.tsx")).SetupFields,
}));

const SCALES = [
  ["celsius", "°C"],
  ["fahrenheit", "°F"],
] as const;

interface Props {
  title: string;
  guide: Guide;
  /** The guide's, as the setup has changed it. */
  recipe: Recipe;
  setup: Setup;
  /** The recipe has never been set up in this browser. */
  isNew: boolean;
  onChange: (changes: Partial<Setup>) => void;
  startLabel: string;
  startRef: Ref<HTMLButtonElement>;
  onStart: () => void;
}

export function BrewCard(props: Props): ReactNode {
  const { title, guide, recipe, setup, onChange, startLabel, startRef, onStart } = props;
  const { t } = useTranslation("brew");
  const { member } = useAuth();
  const card = useRef<HTMLDivElement>(null);
  const [scale, setScale] = useScale();
  const isAdjusted = [setup.doseGrams, setup.waterGrams, setup.celsius, setup.seconds].some(
    Boolean,
  );

  function startUnlessWrong(): void {
    const wrong = card.current?.querySelector<HTMLElement>("[data-wrong]");
    if (wrong) wrong.focus();
    else onStart();
  }

  return (
    <Card
      ref={card}
      display="flex"
      flexDirection="column"
      gap={5}
      css={{ "& :is(input, select)": { scrollMarginBottom: 24 } }}
    >
      <Cluster justifyContent="space-between">
        <styled.h2 textStyle="heading">{title}</styled.h2>
        {recipe.celsius !== null && (
          <Cluster role="group" aria-label={t("scale")} gap={1} _print={{ display: "none" }}>
            {SCALES.map(([name, symbol]) => (
              <Chip key={name} aria-pressed={name === scale} onClick={() => setScale(name)}>
                {symbol}
              </Chip>
            ))}
          </Cluster>
        )}
      </Cluster>
      <AmountFields
        guide={guide}
        amounts={{
          doseGrams: setup.doseGrams ?? recipe.doseGrams,
          waterGrams: setup.waterGrams ?? recipe.waterGrams ?? 0,
        }}
        onChange={onChange}
        onReset={isAdjusted ? () => onChange(AS_WRITTEN) : undefined}
      />
      <Box marginBottom={member ? -3 : -5}>
        <Figures {...props} />
      </Box>
      {member && (
        <OnDemand>
          <SetupFields
            methodId={recipe.methodId}
            setup={setup}
            isNew={props.isNew}
            onChange={onChange}
          />
        </OnDemand>
      )}
      <StickyActions bg="surface" marginBottom={-3}>
        <Button ref={startRef} flex="1" minHeight={14} fontSize="lg" onClick={startUnlessWrong}>
          <Play fill="currentColor" />
          {startLabel}
        </Button>
      </StickyActions>
      <noscript>{t("needsScript")}</noscript>
    </Card>
  );
}

function Figures({ guide, recipe, setup }: Props): ReactNode {
  const { t } = useTranslation("brew");
  const locale = useLocale();
  const figures = figuresIn(locale);
  const [scale] = useScale();
  const grind = GRINDS.find((id) => id === recipe.grindId);

  function temperature([min, max]: Range): string {
    const convert = (celsius: number): number =>
      scale === "celsius" ? celsius : Math.round(celsius * 1.8 + 32);
    return figures[scale](min === max ? convert(min) : [convert(min), convert(max)]);
  }

  const celsius: Range | null = setup.celsius ? [setup.celsius, setup.celsius] : guide.celsius;
  const all = [
    [t("ice"), recipe.iceGrams && figures.grams(recipe.iceGrams)],
    [t("bypass"), recipe.bypassGrams && figures.grams(recipe.bypassGrams)],
    [t("temperature"), celsius ? temperature(celsius) : guide.page && t("cold")],
    [t("grind"), grind && GRIND_NAMES[grind][locale]],
    [t("time"), recipeTime(recipe, guide.waitingSeconds, locale)],
  ] as const;
  return (
    <RecipeFigures
      gridTemplateColumns="repeat(2, minmax(0, 1fr))"
      columnGap={4}
      css={{ "& > :last-child:nth-child(odd)": { gridColumn: "1 / -1" } }}
      figures={all.flatMap(([label, value]) => (value ? [[label, value] as const] : []))}
    />
  );
}
