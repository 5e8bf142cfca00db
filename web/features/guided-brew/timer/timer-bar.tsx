import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useLocation, useNavigate } from "react-router-dom";
import { localize, splitLocale } from "#server/domain/locales.ts";
import { type Brew, progressOf } from "#web/features/guided-brew/clock/brew.ts";
import { clockFace } from "#web/features/guided-brew/clock/clock-face.ts";
import type { BrewState } from "#web/features/guided-brew/clock/use-brew.ts";
import { timerPath } from "#web/lib/diary/setup.ts";
import { useSharedState } from "#web/lib/shared-state.ts";
import { Button } from "#web/ui/button.ts";
import { Box, styled } from "#web/ui/styled.tsx";
import { Announcement } from "./announcement.tsx";
import { visibleCue } from "./cues.ts";
import { focusIfJustShrunk, openTimer } from "./open-timer.ts";
import { useEndWhenLogged } from "./use-end-when-logged.ts";
import { useReportBrew } from "./use-report-brew.ts";
import { useSignals } from "./use-signals.ts";

interface Props extends BrewState {
  brew: Brew;
  recipeId: string;
}

/** A brew, kept in sight and in earshot. Once its finish has been seen, only on its own page. */
export function TimerBar({ brew, now, update, recipeId }: Props): ReactNode {
  const { t } = useTranslation(["brew", "common"]);
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const { path, locale } = splitLocale(pathname);
  const isOnItsPage = [path, path + search].includes(timerPath(recipeId));
  const isOpen = useSharedState(openTimer) === recipeId && isOnItsPage;
  const progress = progressOf(brew, now);
  useSignals(brew, progress);
  useReportBrew(recipeId, brew, progress);
  useEndWhenLogged(recipeId, progress, () => update(() => null));
  if (isOpen || (brew.isSeen && !isOnItsPage)) return null;

  const { step } = progress;
  const { language } = brew;
  const isPaused = brew.pausedAt !== null;

  function open(): void {
    openTimer.set(recipeId);
    if (!isOnItsPage) void navigate(localize(timerPath(recipeId), locale));
  }

  return (
    <Box
      as="section"
      aria-label={t("timer.label", { method: brew.recipe.name })}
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
      <styled.p textStyle="subheading" fontVariantNumeric="tabular-nums">
        {clockFace(progress)}
      </styled.p>
      <styled.div flex="1" minWidth={0} lineHeight="1.25">
        <styled.p fontSize="xs" color="muted" truncate lang={isPaused ? undefined : language}>
          {isPaused ? t("timer.paused") : brew.recipe.name}
        </styled.p>
        <styled.p truncate lang={step && language}>
          {step?.title ?? t("finish.title")}
        </styled.p>
      </styled.div>
      <Button
        ref={(button: HTMLElement | null) => focusIfJustShrunk(recipeId, button)}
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
      <Announcement brew={brew} progress={progress} />
    </Box>
  );
}
