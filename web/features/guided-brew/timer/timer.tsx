import { Box, chakra, type SystemStyleObject } from "@chakra-ui/react";
import { ChevronDown, Volume2, VolumeX } from "lucide-react";
import { type ReactNode, type Ref, useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { figuresIn } from "#server/domain/school/figures.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { textStore } from "#web/lib/storage/store.ts";
import { useStore } from "#web/lib/storage/use-store.ts";
import { Button } from "#web/ui/button.ts";
import { type Brew, progressOf } from "#web/features/guided-brew/brew.ts";
import { Modal } from "#web/ui/feedback/modal.tsx";
import { cueBetween } from "./cues.ts";
import { FinishScreen } from "./finish-screen.tsx";
import type { Guide } from "#web/features/guided-brew/guide.ts";
import { scheduleOf } from "#web/features/guided-brew/schedule.ts";
import { playSound, soundNeedsTap, unlockSound, vibrate } from "./signals.ts";
import { StepScreen } from "./step-screen.tsx";
import { TimerBar } from "./timer-bar.tsx";
import type { BrewState } from "#web/features/guided-brew/use-brew.ts";
import { useWakeLock } from "./use-wake-lock.ts";

/** Nobody wants the screen lit all night for a jar in the fridge. */
const LONGEST_WATCHED_SECONDS = 30 * 60;

const soundStore = textStore("beanbelt.sound");

const SCREEN: SystemStyleObject = {
  gap: 3,
  paddingInline: "max(1.25rem, 50% - 14rem)",
  paddingTop: 3,
  paddingBottom: "max(1rem, env(safe-area-inset-bottom))",
  bg: "paper",
  colorScheme: "dark",
  "@media (min-width: 40rem) and (orientation: landscape)": {
    paddingInline: "max(2rem, 50% - 30rem)",
  },
};

interface Props extends BrewState {
  brew: Brew;
  guide: Guide;
  isOpen: boolean;
  onOpenChange: (isOpen: boolean) => void;
  /** The bar's button. */
  openRef: Ref<HTMLButtonElement>;
}

/** Fills the screen, or shrinks to a bar so that the recipe can be read. It signals either way. */
export function Timer({ guide, isOpen, onOpenChange, openRef, ...state }: Props): ReactNode {
  const { t } = useTranslation("brew");
  const figures = figuresIn(useLocale());
  const [sound, setSound] = useStore(soundStore);
  const isMuted = sound === "off";
  const { brew, now } = state;
  const progress = progressOf(brew, now);
  const { step, index, position } = progress;
  const isPaused = brew.pausedAt !== null;

  useWakeLock(!isPaused && step !== undefined && step.end - position < LONGEST_WATCHED_SECONDS);

  const previous = useRef(progress);
  useEffect(() => {
    const stepStart = scheduleOf(brew.method, brew.dose)[index - 1]?.end ?? 0;
    const cue = cueBetween(previous.current, progress, stepStart);
    previous.current = progress;
    if (!cue) return;
    vibrate(cue);
    if (!isMuted) playSound(cue);
  });

  const title = guide.steps[index]?.title ?? t("finish.title");
  const target = step?.targetGrams && t("reach", { weight: figures.grams(step.targetGrams) });
  const announcement = (
    <Box role="status" srOnly>
      {isPaused
        ? t("timer.paused")
        : [title, target, guide.steps[index]?.instruction].map((line, key) => (
            <p key={key}>{line}</p>
          ))}
    </Box>
  );

  return (
    <div onClickCapture={unlockSound}>
      {isOpen ? (
        <Modal
          css={SCREEN}
          aria-label={t("timer.label", { method: guide.name })}
          onClose={() => onOpenChange(false)}
        >
          <Box display="flex" alignItems="center" justifyContent="space-between" marginInline={-2}>
            <Button
              variant="ghost"
              size="icon"
              aria-label={t("timer.minimize")}
              onClick={() => onOpenChange(false)}
            >
              <ChevronDown />
            </Button>
            <chakra.p textStyle="eyebrow" color="muted" textAlign="center">
              {step && !isMuted && soundNeedsTap() ? t("timer.tapForSound") : guide.name}
            </chakra.p>
            <Button
              variant="ghost"
              size="icon"
              aria-label={t("timer.mute")}
              aria-pressed={isMuted}
              onClick={() => setSound(isMuted ? null : "off")}
            >
              {isMuted ? <VolumeX /> : <Volume2 />}
            </Button>
          </Box>
          {step ? (
            <StepScreen {...state} guide={guide} progress={progress} step={step} />
          ) : (
            <FinishScreen {...state} guide={guide} progress={progress} />
          )}
          {announcement}
        </Modal>
      ) : (
        <TimerBar
          title={title}
          progress={progress}
          openRef={openRef}
          onOpen={() => onOpenChange(true)}
        >
          {announcement}
        </TimerBar>
      )}
    </div>
  );
}
