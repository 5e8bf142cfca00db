import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { Card } from "#web/ui/layout.ts";
import { RecipeFigures } from "#web/ui/editorial/recipe-figures.tsx";
import { Box, styled } from "#web/ui/styled.tsx";
import type { IssueFragment } from "./newsletter.generated.ts";

const COUNTS = ["recipients", "sent", "failed", "skipped"] as const;

export function Progress({ issue: { status, progress } }: { issue: IssueFragment }): ReactNode {
  const { t } = useTranslation("mailings");
  const language = LANGUAGE_TAGS[useLocale()];
  if (!progress) return null;

  const share = (progress.sent + progress.failed) / Math.max(progress.recipients, 1);
  const percent = status === "SENT" ? 100 : Math.min(Math.floor(share * 100), 100);
  return (
    <Card display="grid" gap={4}>
      <styled.p role="status" textStyle="heading">
        {t(`status.${status}`)}
      </styled.p>
      <Box
        role="progressbar"
        aria-label={t("progress.label")}
        aria-valuenow={percent}
        height={2}
        bg="sunken"
        borderRadius="full"
        overflow="hidden"
      >
        <Box height="full" bg="accent" transition="width .5s" style={{ width: `${percent}%` }} />
      </Box>
      <RecipeFigures
        figures={COUNTS.map((name) => [
          t(`progress.${name}`),
          progress[name].toLocaleString(language),
        ])}
      />
      {status === "SENDING" && <styled.p color="muted">{t("progress.hint")}</styled.p>}
    </Card>
  );
}
