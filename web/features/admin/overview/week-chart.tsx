import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import { Aside } from "#web/features/admin/rows.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { Box, styled } from "#web/ui/styled.tsx";

interface Props {
  title: string;
  /** One for each week, oldest first. */
  counts: readonly number[];
}

export function WeekChart({ title, counts }: Props): ReactNode {
  const { t } = useTranslation("statistics");
  const language = LANGUAGE_TAGS[useLocale()];
  const [most, weeks] = [Math.max(...counts), counts.length];
  return (
    <figure>
      <styled.figcaption marginBottom={3}>
        <styled.p fontSize="sm" fontWeight="600">
          {title}
        </styled.p>
        <Aside>
          {most > 0
            ? t("chart.most", { most: most.toLocaleString(language) })
            : t("chart.none", { weeks })}
        </Aside>
      </styled.figcaption>
      <Box
        role="img"
        aria-label={t("chart.values", { title, values: counts.join(", ") })}
        display="flex"
        alignItems="flex-end"
        gap={1}
        height={most > 0 ? 20 : 4}
      >
        {counts.map((count, week) => (
          <Box
            key={week}
            title={count.toLocaleString(language)}
            flex="1"
            minHeight={0.5}
            bg={count > 0 ? "accent" : "line"}
            borderTopRadius="2px"
            printColorAdjust="exact"
            style={{ height: `${(count / Math.max(most, 1)) * 100}%` }}
          />
        ))}
      </Box>
      <Aside aria-hidden display="flex" justifyContent="space-between" marginTop={1} fontSize="xs">
        <span>{t("chart.from", { weeks })}</span>
        <span>{t("chart.to")}</span>
      </Aside>
    </figure>
  );
}
