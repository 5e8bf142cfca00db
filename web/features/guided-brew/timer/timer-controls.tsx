import { Check, Pause, Play, RotateCcw, SkipForward } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "#web/ui/button.ts";
import { type Brew, pause, restart, resume, skip } from "#web/features/guided-brew/clock/brew.ts";
import { Box, styled } from "#web/ui/styled.tsx";
import { focusFirst } from "./focus-first.ts";
import type { BrewState } from "#web/features/guided-brew/clock/use-brew.ts";
import { showToast } from "#web/lib/toasts.ts";

const UNDO_MILLISECONDS = 8000;

const SideButton = styled(Button, {
  base: { flexDirection: "column", gap: 1, "& svg.lucide": { fontSize: "1.375rem" } },
});
const SIDE = {
  variant: "ghost",
  size: "sm",
  height: 20,
  paddingInline: 0,
  borderRadius: "lg",
} as const;

interface Props extends BrewState {
  brew: Brew;
  isLastStep: boolean;
  /** The step waits for a tap, so ending it is the main thing to do. */
  isWaiting: boolean;
}

export function TimerControls({ brew, now, update, isLastStep, isWaiting }: Props): ReactNode {
  const { t } = useTranslation("brew");
  const isPaused = brew.pausedAt !== null;
  // One slip of a wet thumb should not cost a night's steeping.
  const [undo, setUndo] = useState<{ brew: Brew; until: number }>();
  const skipButton = useRef<HTMLButtonElement>(null);

  function jump(change: (brew: Brew, now: number) => Brew): void {
    setUndo({ brew, until: now + UNDO_MILLISECONDS });
    update((moment) => change(brew, moment));
  }

  function goBack(earlier: Brew): void {
    setUndo(undefined);
    update(() => earlier);
    skipButton.current?.focus();
  }

  function discard(): void {
    update(() => null);
    showToast({ tone: "success", title: t("timer.discarded"), onUndo: () => update(() => brew) });
  }

  const undoable = undo && now < undo.until ? undo.brew : undefined;
  return (
    <Box display="grid" gridTemplateColumns="1fr auto 1fr" columnGap={3} rowGap={1}>
      <SideButton {...SIDE} onClick={() => jump(restart)}>
        <RotateCcw />
        {t("timer.restart")}
      </SideButton>
      <Button
        variant={isWaiting ? "outline" : "solid"}
        size="icon"
        width={20}
        height={20}
        fontSize="1.75rem"
        aria-label={t(isPaused ? "timer.resume" : "timer.pause")}
        ref={focusFirst}
        onClick={() => update((moment) => (isPaused ? resume : pause)(brew, moment))}
      >
        {isPaused ? <Play fill="currentColor" /> : <Pause fill="currentColor" />}
      </Button>
      <SideButton
        {...SIDE}
        variant={isWaiting ? "solid" : "ghost"}
        ref={skipButton}
        onClick={() => jump(skip)}
      >
        {isLastStep || isWaiting ? <Check /> : <SkipForward />}
        {t(isLastStep ? "timer.finish" : isWaiting ? "timer.done" : "timer.skip")}
      </SideButton>
      <Box gridColumn="1 / -1" height={10} textAlign="center">
        {isPaused && (
          <Button variant="ghost" size="sm" onClick={discard}>
            {t("timer.stop")}
          </Button>
        )}
        {!isPaused && undoable && (
          <Button variant="ghost" size="sm" onClick={() => goBack(undoable)}>
            {t("timer.undo")}
          </Button>
        )}
        {!isPaused && !undoable && (
          <styled.p paddingTop={2} fontSize="xs" color="muted" lineHeight="1.3">
            {t("timer.silentSwitch")}
          </styled.p>
        )}
      </Box>
    </Box>
  );
}
