import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { geoJsonPath } from "#server/domain/site/public-api.ts";
import { OsmCredit } from "#web/features/cafes/listing/provenance.tsx";
import { Button } from "#web/ui/button.ts";
import { EmptyState } from "#web/ui/feedback/empty-state.tsx";
import { Select } from "#web/ui/forms/input.ts";
import { Card, Cluster } from "#web/ui/layout.ts";
import { ExternalLink } from "#web/ui/link.tsx";
import { Loading } from "#web/ui/feedback/loading.tsx";
import { SkipLink } from "#web/ui/skip-link.ts";
import { styled } from "#web/ui/styled.tsx";
import { type Filters, NO_FILTERS, type Sort, SORTS } from "./criteria.ts";
import { SECTION_IDS } from "./thumb-bar.tsx";

interface Props {
  cityId: string;
  /** Undefined while it is not known. */
  count: number | undefined;
  isCityEmpty: boolean;
  sort: Sort;
  onSort: (sort: Sort) => void;
  /** For an empty list: only tea places would match. */
  hidesTea: boolean;
  /** For an empty list: how many are left out because their hours are unknown. */
  withoutHours: number;
  onChange: (change: Partial<Filters>) => void;
  /** Given when the shops could not be loaded. */
  onRetry: (() => void) | undefined;
  /** The list. */
  children: ReactNode;
}

export function ResultsCard({
  cityId,
  count,
  isCityEmpty,
  sort,
  onSort,
  hidesTea,
  withoutHours,
  onChange,
  onRetry,
  children,
}: Props): ReactNode {
  const { t } = useTranslation(["cafes", "common"]);

  function body(): ReactNode {
    if (onRetry) {
      return (
        <EmptyState message={t("results.failed")}>
          <Button variant="outline" size="sm" onClick={onRetry}>
            {t("common:actions.retry")}
          </Button>
        </EmptyState>
      );
    }
    if (count === undefined) return <Loading flex="1" />;
    if (count > 0) return children;
    if (isCityEmpty) return <EmptyState message={t("results.emptyCity")} />;
    const remedy = (message: string, label: string, change: Partial<Filters>): ReactNode => (
      <EmptyState message={message}>
        <Button variant="outline" size="sm" onClick={() => onChange(change)}>
          {label}
        </Button>
      </EmptyState>
    );
    if (withoutHours > 0) {
      const message = t("results.withoutHours", { count: withoutHours });
      return remedy(message, t("results.anyHours"), { open: null });
    }
    return hidesTea
      ? remedy(t("results.none"), t("filters.withTea"), { withTea: true })
      : remedy(t("results.none"), t("filters.clearAll"), NO_FILTERS);
  }

  return (
    <Card
      as="section"
      id={SECTION_IDS.list}
      position="relative"
      padded={false}
      gridArea="results"
      display="flex"
      flexDirection="column"
      height={{ base: "max(24rem, 100dvh - 10rem)", lg: "auto" }}
      minHeight={0}
      // What takes the focus scrolls clear of the thumb bar.
      css={{ "& > a, & select": { scrollMarginBottom: 20 } }}
    >
      <Cluster justifyContent="space-between" flexWrap="nowrap" paddingInline={4} paddingBlock={2}>
        <styled.h2 aria-live="polite" fontWeight="700" lineHeight="1.2">
          {count === undefined ? t("results.title") : t("results.count", { count })}
        </styled.h2>
        <Select
          aria-label={t("sort.label")}
          value={sort}
          width="auto"
          minHeight={9}
          flexShrink={0}
          paddingBlock={0}
          onChange={(event) => onSort(SORTS[event.target.selectedIndex] ?? "recommended")}
        >
          {SORTS.map((option) => (
            <option key={option} value={option}>
              {t(`sort.${option}`)}
            </option>
          ))}
        </Select>
      </Cluster>
      <SkipLink href={`#${SECTION_IDS.map}`}>{t("results.skip")}</SkipLink>
      {body()}
      <styled.p
        marginTop="auto"
        paddingInline={4}
        paddingBlock={1.5}
        borderTopWidth="1px"
        fontSize="xs"
        color="muted"
      >
        {t("results.credit")} <OsmCredit /> ·{" "}
        <ExternalLink href={geoJsonPath(cityId)} download color="inherit" whiteSpace="nowrap">
          {t("results.download")}
        </ExternalLink>
      </styled.p>
    </Card>
  );
}
