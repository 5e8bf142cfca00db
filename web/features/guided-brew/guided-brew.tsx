import { Box, chakra } from "@chakra-ui/react";
import { memo, type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { NavigationType, useNavigationType } from "react-router-dom";
import { RECIPES } from "#server/domain/school/recipes.ts";
import type { GuidedBrewProse } from "#web/content/guided-brew/shape.ts";
import { paths } from "#web/lib/paths.ts";
import { useSharedState } from "#web/lib/shared-state.ts";
import { ConfirmDialog } from "#web/ui/feedback/confirm-dialog.tsx";
import { Illustration } from "#web/ui/illustration.tsx";
import { Column, Container } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { progressOf, start } from "./brew.ts";
import { clockTime } from "./clock-face.ts";
import type { Guide } from "./guide.ts";
import { Instructions } from "./instructions.tsx";
import { RecipeCard } from "./recipe-card.tsx";
import { openTimer, shrinkTimer } from "./timer/open-timer.ts";
import { unlockSound } from "./timer/signals.ts";
import { Timer } from "./timer/timer.tsx";
import { useBrew } from "./use-brew.ts";

/** The clock ticks several times a second, and the written steps do not change with it. */
const StillInstructions = memo(Instructions);

interface Props {
  guide: Guide;
  headings: GuidedBrewProse["headings"];
}

export function GuidedBrew({ guide, headings }: Props): ReactNode {
  const { t } = useTranslation(["brew", "common"]);
  const { method } = guide;
  const { brew, now, update } = useBrew(method);
  const [chosenDose, setDose] = useState<number>();
  const dose = chosenDose ?? brew?.dose ?? RECIPES[method].coffeeGrams;
  const isUnderWay = brew !== null && progressOf(brew, now).step !== undefined;
  const [isReplacing, setReplacing] = useState(false);
  const isOpen = useSharedState(openTimer) === method && brew !== null;

  // A reload or the Back button returns to the timer; a link leads to the recipe.
  const [isReturning] = useState(useNavigationType() === NavigationType.Pop);
  useEffect(() => {
    if (isReturning) openTimer.set(method);
    // By the time that the bar is needed, there may be no network to fetch it over.
    import("./running-brews.tsx").catch(() => undefined);
    return () => {
      if (openTimer.get() === method) openTimer.set(null);
    };
  }, [isReturning, method]);

  // A timer that was opened from its bar, and is discarded, has no bar to give the focus back to.
  const startButton = useRef<HTMLButtonElement>(null);
  const returnFocus = useEffectEvent(
    () => brew ?? startButton.current?.focus({ preventScroll: true }),
  );
  useEffect(() => (isOpen ? () => void returnFocus() : undefined), [isOpen]);

  function startBrew(): void {
    unlockSound();
    setReplacing(false);
    update((moment) => start(method, dose, moment));
    openTimer.set(method);
  }

  return (
    <>
      <Container
        display="grid"
        gridTemplateColumns={{ base: "minmax(0, 1fr)", md: "minmax(0, 1fr) minmax(0, 27rem)" }}
        gap={{ base: 6, md: 10, lg: 20 }}
        alignItems="end"
        paddingBlock={{ base: 8, md: 14 }}
      >
        <Column gap={3}>
          <Link to={paths.guidedBrews} textStyle="eyebrow" textDecoration="none" paddingBlock={1}>
            {t("common:nav.guidedBrews")}
          </Link>
          <chakra.h1 textStyle="hero">{guide.name}</chakra.h1>
          <chakra.p textStyle="lead">{guide.summary}</chakra.p>
          <Box hideBelow="md" marginTop={4} _print={{ display: "none" }}>
            <Illustration
              name={`methods/${method}`}
              alt={guide.alt}
              priority
              aspectRatio="16 / 10"
              borderRadius="lg"
            />
          </Box>
        </Column>
        <RecipeCard
          title={headings.recipe}
          guide={guide}
          dose={dose}
          onDoseChange={setDose}
          startLabel={t(isUnderWay ? "startOver" : "start")}
          startRef={startButton}
          onStart={isUnderWay ? () => setReplacing(true) : startBrew}
        />
      </Container>
      {isOpen && (
        <Timer guide={guide} brew={brew} now={now} update={update} onShrink={shrinkTimer} />
      )}
      {isReplacing && brew && (
        <ConfirmDialog
          title={t("replace.title")}
          yes={t("replace.confirm")}
          onConfirm={startBrew}
          onClose={() => setReplacing(false)}
        >
          <p>{t("replace.text", { time: clockTime(progressOf(brew, now).taken) })}</p>
        </ConfirmDialog>
      )}
      <StillInstructions guide={guide} headings={headings} dose={dose} />
    </>
  );
}
