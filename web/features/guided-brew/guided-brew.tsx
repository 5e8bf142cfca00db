import { memo, type ReactNode, useEffect, useEffectEvent, useMemo, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { NavigationType, useNavigationType } from "react-router-dom";
import type { GuidedBrewProse } from "#web/content/guided-brew/shape.ts";
import { clockTime } from "#server/domain/clock-time.ts";
import { adjusted, adjustmentsIn } from "#web/lib/diary/setup.ts";
import { paths } from "#web/lib/paths.ts";
import { useSharedState } from "#web/lib/shared-state.ts";
import { ConfirmDialog } from "#web/ui/feedback/confirm-dialog.tsx";
import { Illustration } from "#web/ui/illustration.tsx";
import { Column, Container } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { Box, styled } from "#web/ui/styled.tsx";
import { BrewCard } from "./card/brew-card.tsx";
import { useSetup } from "./card/use-setup.ts";
import { clockFrom, progressOf } from "./clock/brew.ts";
import { useBrew } from "./clock/use-brew.ts";
import type { Guide } from "./guide.ts";
import { Instructions } from "./instructions.tsx";
import { openTimer, shrinkTimer } from "./timer/open-timer.ts";
import { unlockSound } from "./timer/signals.ts";
import { Timer } from "./timer/timer.tsx";

/** The clock ticks several times a second, and the written steps do not change with it. */
const StillInstructions = memo(Instructions);

interface Props {
  guide: Guide;
  headings: GuidedBrewProse["headings"];
  /** The list that it belongs to, where that is not the guided brews. */
  parent?: { path: string; name: string };
  /** In place of the recipe's notes. */
  lead?: ReactNode;
  /** What the reader can do with the recipe itself. */
  children: ReactNode;
}

export function GuidedBrew({ headings, parent, lead, children, ...given }: Props): ReactNode {
  const { t } = useTranslation(["brew", "common"]);
  const { guide, setup, isNew, change } = useSetup(given.guide);
  const { id, page, language } = guide;
  const { brew, now, update } = useBrew(id, page && guide.recipe);
  const recipe = useMemo(() => adjusted(guide.recipe, setup), [guide.recipe, setup]);
  const isUnderWay = brew !== null && progressOf(brew, now).step !== undefined;
  const [isReplacing, setReplacing] = useState(false);
  const isOpen = useSharedState(openTimer) === id && brew !== null;

  // A reload or the Back button returns to the timer; a link leads to the recipe.
  const [isReturning] = useState(useNavigationType() === NavigationType.Pop);
  useEffect(() => {
    if (isReturning) openTimer.set(id);
    // By the time that the bar is needed, there may be no network to fetch it over.
    import("./running-brews.tsx").catch(() => undefined);
    return () => {
      if (openTimer.get() === id) openTimer.set(null);
    };
  }, [isReturning, id]);

  // A timer that was opened from its bar, and is discarded, has no bar to give the focus back to.
  const startButton = useRef<HTMLButtonElement>(null);
  const returnFocus = useEffectEvent(
    () => brew ?? startButton.current?.focus({ preventScroll: true }),
  );
  useEffect(() => (isOpen ? () => void returnFocus() : undefined), [isOpen]);

  function startBrew(): void {
    unlockSound();
    setReplacing(false);
    const brewed = {
      adjustments: adjustmentsIn(setup),
      own: page ? null : guide.recipe,
      language,
    };
    update((moment) => ({ ...clockFrom(moment), ...brewed }));
    openTimer.set(id);
  }

  return (
    <>
      <Container
        display="grid"
        gridTemplateColumns={{ base: "minmax(0, 1fr)", md: "minmax(0, 1fr) minmax(0, 27rem)" }}
        gap={{ base: 6, md: 10, lg: 20 }}
        alignItems={page ? "end" : "start"}
        paddingBlock={{ base: 8, md: 14 }}
      >
        <Column gap={3}>
          <Link
            to={parent?.path ?? paths.guidedBrews}
            textStyle="eyebrow"
            textDecoration="none"
            paddingBlock={1}
          >
            {parent?.name ?? t("common:nav.guidedBrews")}
          </Link>
          <styled.h1 textStyle="hero" overflowWrap="anywhere" lang={language}>
            {recipe.name}
          </styled.h1>
          {lead ?? (
            <styled.p textStyle="lead" whiteSpace="pre-line" overflowWrap="anywhere">
              {recipe.notes}
            </styled.p>
          )}
          <Box _print={{ display: "none" }}>{children}</Box>
          <Box hideBelow="md" marginTop={4} _print={{ display: "none" }}>
            <Illustration
              name={guide.illustration}
              alt={page?.alt ?? ""}
              priority
              aspectRatio="16 / 10"
              borderRadius="lg"
            />
          </Box>
        </Column>
        <BrewCard
          title={headings.recipe}
          guide={guide}
          recipe={recipe}
          setup={setup}
          isNew={isNew}
          onChange={change}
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
      <StillInstructions page={page} headings={headings} recipe={recipe} language={language} />
    </>
  );
}
