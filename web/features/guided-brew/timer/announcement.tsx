import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { figuresIn } from "#server/domain/school/figures.ts";
import type { Brew, Progress } from "#web/features/guided-brew/clock/brew.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { Box } from "#web/ui/styled.tsx";

interface Props {
  brew: Brew;
  progress: Progress;
}

/** Reads out each step as it begins. */
export function Announcement({
  brew: { pausedAt, language },
  progress: { step },
}: Props): ReactNode {
  const { t } = useTranslation("brew");
  const { grams } = figuresIn(useLocale());
  const target = step?.toGrams && t("reach", { weight: grams(step.toGrams) });
  return (
    <Box role="status" srOnly>
      {pausedAt !== null ? (
        t("timer.paused")
      ) : (
        <>
          <p lang={step ? language : undefined}>{step?.title ?? t("finish.title")}</p>
          <p>{target}</p>
          <p lang={language}>{step?.notes}</p>
        </>
      )}
    </Box>
  );
}
