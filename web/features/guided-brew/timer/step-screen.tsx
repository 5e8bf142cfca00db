import { Box, chakra } from "@chakra-ui/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { figuresIn } from "#server/domain/school/figures.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { Column } from "#web/ui/layout.ts";
import { amountOf } from "#web/features/guided-brew/amounts.ts";
import type { Brew, Progress } from "#web/features/guided-brew/brew.ts";
import { clockFace, clockTime } from "#web/features/guided-brew/clock-face.ts";
import { Dial } from "./dial.tsx";
import type { Guide } from "#web/features/guided-brew/guide.ts";
import { type ScheduledStep, scheduleOf } from "#web/features/guided-brew/schedule.ts";
import { TimerControls } from "./timer-controls.tsx";
import { TimerSpread } from "./timer-spread.ts";
import type { BrewState } from "#web/features/guided-brew/use-brew.ts";

const Numerals = chakra("p", {
  base: { fontWeight: "600", fontVariantNumeric: "tabular-nums", lineHeight: "1.05" },
});

interface Props extends BrewState {
  brew: Brew;
  guide: Guide;
  progress: Progress;
  step: ScheduledStep;
}

export function StepScreen({ guide, progress, step, ...state }: Props): ReactNode {
  const { t } = useTranslation("brew");
  const figures = figuresIn(useLocale());
  const { method, dose, pausedAt } = state.brew;
  const { index, position, taken } = progress;
  const steps = scheduleOf(method, dose);
  // A siphon has all its water from the start.
  const water = amountOf(method, "water", dose);
  const poured = steps.slice(0, index + 1).findLast(({ targetGrams }) => targetGrams)?.targetGrams;
  const level = (poured ?? (method === "siphon" ? water : 0)) / water;
  const face = clockFace(progress);
  const next = guide.steps[index + 1];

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
          elapsed={Math.min(1, (position - step.start) / (step.end - step.start))}
          level={level}
        >
          <Numerals role="timer" fontSize={face.length > 5 ? "18cqw" : "27cqw"}>
            {face}
          </Numerals>
          {step.targetGrams !== undefined && (
            <Numerals color="accent" fontSize="16cqw" marginTop="1cqw">
              <chakra.span display="block" textStyle="eyebrow" color="muted" marginBottom={1}>
                {t("timer.target")}
              </chakra.span>
              {figures.grams(step.targetGrams)}
            </Numerals>
          )}
        </Dial>
      </Box>

      <Column gap={3}>
        <Box display="flex" gap={1.5} aria-hidden>
          {steps.map(({ id }, at) => (
            <Box
              key={id}
              flex="1"
              height={1}
              borderRadius="full"
              bg={at > index ? "line" : "accent"}
            />
          ))}
        </Box>
        <Box display="flex" justifyContent="space-between" fontSize="sm" color="muted">
          <p>{t("timer.step", { number: index + 1, total: steps.length })}</p>
          <chakra.p fontVariantNumeric="tabular-nums">
            {pausedAt === null ? t("timer.elapsed", { time: clockTime(taken) }) : t("timer.paused")}
          </chakra.p>
        </Box>
        <Column gap={1} minHeight="9.5rem">
          <chakra.h2 textStyle="title">{guide.steps[index]?.title}</chakra.h2>
          <p>{guide.steps[index]?.instruction}</p>
          {step.waitsForTap && (
            <chakra.p fontSize="sm" color="muted">
              {t("timer.waiting")}
            </chakra.p>
          )}
          {next && (
            <chakra.p fontSize="sm" color="muted">
              {t("timer.next", { step: next.title })}
            </chakra.p>
          )}
        </Column>
        <TimerControls {...state} isLastStep={!next} />
      </Column>
    </TimerSpread>
  );
}
