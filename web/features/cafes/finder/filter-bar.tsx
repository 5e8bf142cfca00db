import { Clock, LocateFixed, SlidersHorizontal, X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { BrandId } from "#server/domain/cafes/brands/brands.ts";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import type { City } from "#web/lib/cities/city.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { Button } from "#web/ui/button.ts";
import { Chip } from "#web/ui/chip.ts";
import { Dropdown } from "#web/ui/forms/dropdown.tsx";
import { Card, Cluster } from "#web/ui/layout.ts";
import { SearchField } from "#web/ui/forms/search-field.tsx";
import { styled } from "#web/ui/styled.tsx";
import { CountBadge } from "./count-badge.tsx";
import { chosenTime, countFilters, type Criteria, NO_FILTERS } from "./criteria.ts";
import { FilterPanel } from "./filter-panel.tsx";
import type { ChangeCriteria } from "./use-criteria.ts";

interface Props {
  city: City;
  brands: readonly BrandId[];
  criteria: Criteria;
  onChange: ChangeCriteria;
  nearMe: { isActive: boolean; isBusy: boolean; toggle: () => void };
}

const ROW = {
  "& [aria-pressed=false] svg": { hideBelow: "sm" },
  // A second line would move the open panel under the finger.
  "&:has(details[open])": { flexWrap: "nowrap", overflowX: "clip", "& > *": { flexShrink: 0 } },
};

export function FilterBar({ city, brands, criteria, onChange, nearMe }: Props): ReactNode {
  const { t } = useTranslation("cafes");
  const language = LANGUAGE_TAGS[useLocale()];
  const count = countFilters(criteria, brands);
  const chosen = chosenTime(criteria);
  // Read as UTC and shown as UTC, the city's clock reading comes out unchanged.
  const time =
    chosen &&
    new Date(`${chosen}Z`).toLocaleString(language, {
      weekday: "short",
      hour: "2-digit",
      minute: "2-digit",
      hourCycle: "h23",
      timeZone: "UTC",
    });

  return (
    <Card role="search" padding={3} display="grid" gridTemplateColumns="minmax(0, 1fr)" gap={2.5}>
      <SearchField
        label={t("search")}
        value={criteria.search}
        onChange={(search) => onChange({ search })}
      />
      <Cluster gap={1.5} css={ROW}>
        <Dropdown
          label={
            <>
              <SlidersHorizontal />
              {t("filters.title")}
              {count > 0 && <CountBadge>{count}</CountBadge>}
            </>
          }
          root={{ position: "static" }}
          trigger={{ variant: "outline", minHeight: 9, paddingInline: 3, gap: 1.5 }}
          panel={{
            left: 0,
            width: "auto",
            zIndex: 10,
            padding: 4,
            scrollPaddingBottom: 20,
            maxHeight: "min(32rem, 62dvh)",
          }}
        >
          <FilterPanel city={city} brands={brands} filters={criteria} onChange={onChange} />
        </Dropdown>
        <Chip
          aria-pressed={criteria.open !== null}
          onClick={() => onChange({ open: criteria.open === null ? "now" : null })}
        >
          <Clock />
          <styled.span suppressHydrationWarning>
            {time ? t("filters.openOn", { time }) : t("filters.openNow")}
          </styled.span>
        </Chip>
        <Chip aria-pressed={nearMe.isActive} disabled={nearMe.isBusy} onClick={nearMe.toggle}>
          <LocateFixed />
          {nearMe.isBusy ? t("position.locating") : t("position.nearMe")}
        </Chip>
        {criteria.within && (
          <Chip aria-pressed onClick={() => onChange({ within: null })}>
            {t("filters.thisArea")}
            <X />
          </Chip>
        )}
        {count > 0 && (
          <Button
            variant="ghost"
            size="sm"
            minHeight={9}
            paddingInline={3}
            color="accent"
            onClick={({ currentTarget }) => {
              currentTarget.parentElement?.querySelector("summary")?.focus();
              onChange(NO_FILTERS);
            }}
          >
            {t("filters.clear")}
          </Button>
        )}
      </Cluster>
    </Card>
  );
}
