import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { figuresIn } from "#server/domain/school/figures.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { Column } from "#web/ui/layout.ts";
import type { Brew, Progress } from "#web/features/guided-brew/clock/brew.ts";
import { clockFace } from "#web/features/guided-brew/clock/clock-face.ts";
import { Box, styled } from "#web/ui/styled.tsx";
import { Dial } from "./dial.tsx";
import type { ScheduledStep } from "#web/features/guided-brew/clock/schedule.ts";
import { TimerControls } from "./timer-controls.tsx";
import { TimerSpread } from "./timer-spread.ts";
import type { BrewState } from "#web/features/guided-brew/clock/use-brew.ts";
import { clockTime } from "#server/domain/clock-time.ts";

const Numerals = styled("p", {
  base: { fontWeight: "600", fontVariantNumeric: "tabular-nums", lineHeight: "1.05" },
});

interface Props extends BrewState {
  brew: Brew;
  progress: Progress;
  step: ScheduledStep;
}

export function StepScreen({ progress, step, ...state }: Props): ReactNode {
  const { t } = useTranslation("brew");
  const figures = figuresIn(useLocale());
  const { recipe, pausedAt, language } = state.brew;
  const { index, position, taken } = progress;
  const { steps, waterGrams, bypassGrams } = recipe;
  const poured = steps.slice(0, index + 1).findLast(({ toGrams }) => toGrams)?.toGrams ?? 0;
  // A recipe that weighs no pour, such as a siphon's, has all its water from the start.
  const level = steps.some(({ toGrams }) => toGrams) ? Math.min(1, poured / (waterGrams ?? 1)) : 1;
  const isWaiting = step.seconds === null;
  const face = clockFace(progress);
  const next = steps[index + 1];

  return (
    <TimerSpread>
      <Box
        display="grid"
        placeItems="center"
        containerType="size"
        minHeight="11rem"
        maxHeight="28rem"
        height="full"
      >
        <Dial
          elapsed={step.seconds ? Math.min(1, (position - step.start) / step.seconds) : 1}
          level={level}
        >
          <Numerals role="timer" fontSize={face.length > 5 ? "18cqw" : "27cqw"}>
            {face}
          </Numerals>
          {step.toGrams !== null && (
            <Numerals color="accent" fontSize="16cqw" marginTop="1cqw">
              <styled.span display="block" textStyle="eyebrow" color="muted" marginBottom={1}>
                {t("timer.target")}
              </styled.span>
              {figures.grams(step.toGrams)}
            </Numerals>
          )}
        </Dial>
      </Box>

      <Column gap={3}>
        <Box display="flex" gap={1.5} aria-hidden>
          {steps.map((_, at) => (
            <Box
              key={at}
              flex="1"
              height={1}
              borderRadius="full"
              bg={at > index ? "line" : "accent"}
            />
          ))}
        </Box>
        <Box display="flex" justifyContent="space-between" fontSize="sm" color="muted">
          <p>{t("timer.step", { number: index + 1, total: steps.length })}</p>
          <styled.p fontVariantNumeric="tabular-nums">
            {pausedAt === null ? t("timer.elapsed", { time: clockTime(taken) }) : t("timer.paused")}
          </styled.p>
        </Box>
        <Column gap={1} minHeight="9.5rem" overflowWrap="anywhere">
          <styled.h2 textStyle="title" lang={language}>
            {step.title}
          </styled.h2>
          <styled.p whiteSpace="pre-line" lang={language}>
            {step.notes}
          </styled.p>
          {bypassGrams !== null && !next && (
            <styled.p fontWeight="600">
              {t("timer.bypass", { weight: figures.grams(bypassGrams) })}
            </styled.p>
          )}
          {isWaiting && (
            <styled.p fontSize="sm" color="muted">
              {t("timer.waiting")}
            </styled.p>
          )}
          {next && (
            <styled.p fontSize="sm" color="muted">
              {t("timer.next", { step: next.title })}
            </styled.p>
          )}
        </Column>
        <TimerControls {...state} isLastStep={!next} isWaiting={isWaiting} />
      </Column>
    </TimerSpread>
  );
}
