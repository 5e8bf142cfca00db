import { Box, chakra } from "@chakra-ui/react";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useLocation, useNavigate } from "react-router-dom";
import type { GuidedBrewProse } from "#web/content/guided-brew/shape.ts";
import { type Brew, progressOf } from "#web/features/guided-brew/brew.ts";
import { clockFace } from "#web/features/guided-brew/clock-face.ts";
import { stepsOf } from "#web/features/guided-brew/guide.ts";
import type { BrewState } from "#web/features/guided-brew/use-brew.ts";
import { localize, paths, splitLocale } from "#web/lib/paths.ts";
import { useSharedState } from "#web/lib/shared-state.ts";
import { Button } from "#web/ui/button.ts";
import { Announcement } from "./announcement.tsx";
import { visibleCue } from "./cues.ts";
import { focusIfJustShrunk, openTimer } from "./open-timer.ts";
import { useSignals } from "./use-signals.ts";

interface Props extends BrewState {
  brew: Brew;
  prose: GuidedBrewProse;
}

/** A brew, kept in sight and in earshot. Once its finish has been seen, only on its own page. */
export function TimerBar({ brew, now, update, prose }: Props): ReactNode {
  const { t } = useTranslation(["brew", "common"]);
  const navigate = useNavigate();
  const { path, locale } = splitLocale(useLocation().pathname);
  const { method } = brew;
  const isOnItsPage = path === paths.guidedBrew(method);
  const isOpen = useSharedState(openTimer) === method && isOnItsPage;
  const progress = progressOf(brew, now);
  useSignals(brew, progress);
  if (isOpen || (brew.isSeen && !isOnItsPage)) return null;

  const step = stepsOf(prose, method)[progress.index];
  const isPaused = brew.pausedAt !== null;

  function open(): void {
    openTimer.set(method);
    if (!isOnItsPage) void navigate(localize(paths.guidedBrew(method), locale));
  }

  return (
    <Box
      as="section"
      aria-label={t("timer.label", { method: prose.methods[method].name })}
      data-cue={isPaused ? undefined : visibleCue(progress)}
      display="flex"
      alignItems="center"
      gap={3}
      height="3.5rem"
      paddingInline="max(1rem, 50% - 16rem)"
      borderTopWidth="1px"
      transition="box-shadow .3s, background-color .3s"
      css={{
        "&[data-cue]": { boxShadow: "inset 0 0 0 .1875rem {colors.accent}" },
        "&[data-cue=step]": { bg: "accentSoft" },
      }}
    >
      <chakra.p textStyle="subheading" fontVariantNumeric="tabular-nums">
        {clockFace(progress)}
      </chakra.p>
      <chakra.div flex="1" minWidth={0} lineHeight="1.25">
        <chakra.p fontSize="xs" color="muted" truncate>
          {isPaused ? t("timer.paused") : prose.methods[method].name}
        </chakra.p>
        <chakra.p truncate>{step?.title ?? t("finish.title")}</chakra.p>
      </chakra.div>
      <Button
        ref={(button: HTMLElement | null) => focusIfJustShrunk(method, button)}
        size="sm"
        flexShrink={0}
        onClick={open}
      >
        {t("timer.open")}
      </Button>
      {!step && !isOnItsPage && (
        <Button
          variant="ghost"
          size="icon"
          marginInline={-2}
          aria-label={t("common:actions.dismiss")}
          onClick={() => update(() => ({ ...brew, isSeen: true }))}
        >
          <X />
        </Button>
      )}
      <Announcement prose={step} progress={progress} isPaused={isPaused} />
    </Box>
  );
}
