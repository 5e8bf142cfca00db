import { Box } from "@chakra-ui/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { figuresIn } from "#server/domain/school/figures.ts";
import type { TimerStep } from "#web/content/guided-brew/shape.ts";
import type { Progress } from "#web/features/guided-brew/brew.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";

interface Props {
  /** Undefined once the brew is finished. */
  prose: TimerStep | undefined;
  progress: Progress;
  isPaused: boolean;
}

/** Reads out each step as it begins. */
export function Announcement({ prose, progress: { step }, isPaused }: Props): ReactNode {
  const { t } = useTranslation("brew");
  const { grams } = figuresIn(useLocale());
  const target = step?.targetGrams && t("reach", { weight: grams(step.targetGrams) });
  const lines = [prose?.title ?? t("finish.title"), target, prose?.instruction];
  return (
    <Box role="status" srOnly>
      {isPaused ? t("timer.paused") : lines.map((line, key) => <p key={key}>{line}</p>)}
    </Box>
  );
}
