import type { SystemStyleObject } from "@chakra-ui/react";
import { ChevronDown, Volume2, VolumeX } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { type Brew, progressOf } from "#web/features/guided-brew/clock/brew.ts";
import type { Guide } from "#web/features/guided-brew/guide.ts";
import type { BrewState } from "#web/features/guided-brew/clock/use-brew.ts";
import { useSharedState } from "#web/lib/shared-state.ts";
import { useStore } from "#web/lib/storage/use-store.ts";
import { usePainted } from "#web/lib/use-painted.ts";
import { Button } from "#web/ui/button.ts";
import { Modal } from "#web/ui/feedback/modal.tsx";
import { Box, styled } from "#web/ui/styled.tsx";
import { Announcement } from "./announcement.tsx";
import { visibleCue } from "./cues.ts";
import { FinishScreen } from "./finish-screen.tsx";
import { soundNeedsTap, soundStore } from "./signals.ts";
import { StepScreen } from "./step-screen.tsx";

const SCREEN: SystemStyleObject = {
  gap: 3,
  paddingInline: "max(1.25rem, 50% - 14rem)",
  paddingTop: 3,
  paddingBottom: "max(1rem, env(safe-area-inset-bottom))",
  bg: "paper",
  colorScheme: "dark",
  transition: "box-shadow .3s, background-color .3s",
  "&[data-cue=countdown]": { boxShadow: "inset 0 0 0 .25rem {colors.accent}" },
  "&[data-cue=step]": { bg: "accentSoft", boxShadow: "inset 0 0 0 .75rem {colors.accent}" },
  "@media (min-width: 40rem) and (orientation: landscape)": {
    paddingInline: "max(2rem, 50% - 30rem)",
  },
};

interface Props extends BrewState {
  brew: Brew;
  guide: Guide;
  onShrink: () => void;
}

/** The timer over the whole screen. Its sounds come from `RunningBrews`, on whatever page is open. */
export function Timer({ guide, onShrink, ...state }: Props): ReactNode {
  const { t } = useTranslation("brew");
  const [sound, setSound] = useStore(soundStore);
  const isMuted = sound === "off";
  const needsTap = useSharedState(soundNeedsTap);
  const isPainted = usePainted();
  const progress = progressOf(state.brew, state.now);
  const { step } = progress;
  const isPaused = state.brew.pausedAt !== null;

  return (
    <Modal
      css={SCREEN}
      data-cue={isPaused ? undefined : visibleCue(progress)}
      aria-label={t("timer.label", { method: state.brew.recipe.name })}
      onClose={onShrink}
    >
      <Box display="flex" alignItems="center" justifyContent="space-between" marginInline={-2}>
        <Button variant="ghost" size="icon" aria-label={t("timer.minimize")} onClick={onShrink}>
          <ChevronDown />
        </Button>
        <styled.p textStyle="eyebrow" color="muted" textAlign="center">
          {step && !isMuted && needsTap ? t("timer.tapForSound") : state.brew.recipe.name}
        </styled.p>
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
        isPainted && <StepScreen {...state} progress={progress} step={step} />
      ) : (
        <FinishScreen {...state} guide={guide} progress={progress} />
      )}
      <Announcement brew={state.brew} progress={progress} />
    </Modal>
  );
}
