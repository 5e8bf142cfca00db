import { useQuery } from "@apollo/client/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import { Aside, RowTitle } from "#web/features/admin/rows.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { Unanswered } from "#web/ui/feedback/unanswered.tsx";
import { Card, Column } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";
import { SiteStatisticsDocument, type TallyFragment } from "./statistics.generated.ts";
import { WeekChart } from "./week-chart.tsx";

const PERIODS = ["last7Days", "last30Days", "total"] as const;
const ROWS = [
  "members",
  "activeMembers",
  "comments",
  "photos",
  "sharedRecipes",
  "publicLists",
  "answers",
  "ratings",
] as const;

export function Statistics(): ReactNode {
  const { t } = useTranslation("statistics");
  // Outside the cache, so that the overview's writes do not have them counted again.
  const query = useQuery(SiteStatisticsDocument, { fetchPolicy: "no-cache" });
  const statistics = query.data?.viewer?.admin?.statistics;

  return (
    <Card as="section" display="grid" gap={4}>
      <RowTitle>{t("title")}</RowTitle>
      {statistics && (
        <styled.div
          display="grid"
          gridTemplateColumns={{ base: "minmax(0, 1fr)", xl: "3fr 2fr" }}
          gap={{ base: 6, xl: 10 }}
        >
          <Column gap={3}>
            <Counts counts={statistics} />
            <Aside>{t("active")}</Aside>
          </Column>
          <Column gap={6}>
            <WeekChart title={t("chart.newMembers")} counts={statistics.newMembersByWeek} />
            <WeekChart title={t("chart.contributions")} counts={statistics.contributionsByWeek} />
          </Column>
        </styled.div>
      )}
      {!statistics && <Unanswered query={query} />}
    </Card>
  );
}

const Table = styled("table", {
  base: {
    width: "full",
    fontSize: "sm",
    fontVariantNumeric: "tabular-nums",
    "& :is(th, td)": { paddingBlock: 2, paddingLeft: 2, textAlign: "end" },
    "& thead th": { fontSize: "xs", color: "muted", verticalAlign: "bottom" },
    "& tbody tr": { borderTopWidth: "1px" },
    "& tbody th": { paddingLeft: 0, textAlign: "start", fontWeight: "600" },
    "& td": { whiteSpace: "nowrap" },
  },
});

interface CountsProps {
  counts: Record<(typeof ROWS)[number], Partial<Pick<TallyFragment, (typeof PERIODS)[number]>>>;
}

function Counts({ counts }: CountsProps): ReactNode {
  const { t } = useTranslation("statistics");
  const language = LANGUAGE_TAGS[useLocale()];
  return (
    <Table aria-label={t("title")}>
      <thead>
        <tr>
          <td />
          {PERIODS.map((period) => (
            <th key={period} scope="col">
              {t(`periods.${period}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ROWS.map((row) => (
          <tr key={row}>
            <th scope="row">{t(`rows.${row}`)}</th>
            {PERIODS.map((period) => (
              <td key={period}>{counts[row][period]?.toLocaleString(language)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
