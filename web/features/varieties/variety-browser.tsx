import { type ReactNode, useRef } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "react-router-dom";
import { useHydrated } from "#web/lib/use-hydrated.ts";
import { usePageState } from "#web/lib/navigation/use-page-state.ts";
import { Button } from "#web/ui/button.ts";
import { Chip } from "#web/ui/chip.ts";
import { Spread } from "#web/ui/editorial/elements.ts";
import { EmptyState } from "#web/ui/feedback/empty-state.tsx";
import { Cluster, Column, Container } from "#web/ui/layout.ts";
import { SearchField } from "#web/ui/forms/search-field.tsx";
import { styled } from "#web/ui/styled.tsx";
import { matchingVarieties, type VarietyFilter } from "./filter.ts";
import type { VarietiesData } from "./load-varieties.ts";
import { VarietyCard } from "./variety-card.tsx";

const NO_FILTER: VarietyFilter = { search: "" };

export function VarietyBrowser({ data }: { data: VarietiesData }): ReactNode {
  const { t } = useTranslation("varieties");
  const { hash } = useLocation();
  const isHydrated = useHydrated();
  const controls = useRef<HTMLDivElement>(null);
  const [filter, setFilter] = usePageState("varieties", NO_FILTER);
  const shown = matchingVarieties(data.prose.varieties, filter);

  function reset(): void {
    setFilter(NO_FILTER);
    // The button is about to go, and the focus would go with it.
    controls.current?.querySelector("input")?.focus();
  }

  return (
    <Container paddingBottom={{ base: 12, md: 20 }}>
      <Column
        ref={controls}
        role="search"
        paddingBlock={6}
        marginBottom={{ base: 4, md: 8 }}
        borderTopWidth="1px"
        css={{ "@media print, (scripting: none)": { display: "none" } }}
      >
        <Cluster gap={4} maxWidth="34rem">
          <SearchField
            label={t("search")}
            value={filter.search}
            onChange={(search) => setFilter({ ...filter, search })}
          />
          <styled.p role="status" color="muted" fontSize="sm" srOnly={{ base: true, md: false }}>
            {t("count", { count: shown.length })}
          </styled.p>
        </Cluster>
        <Cluster role="group" aria-label={t("filter")}>
          {[undefined, ...data.regionIds].map((region) => (
            <Chip
              key={region ?? "all"}
              aria-pressed={region === filter.region}
              onClick={() => setFilter({ ...filter, region })}
            >
              {region ? data.prose.regions[region] : t("all")}
            </Chip>
          ))}
        </Cluster>
      </Column>
      {shown.length === 0 ? (
        <EmptyState message={t("empty")}>
          <Button variant="outline" onClick={reset}>
            {t("reset")}
          </Button>
        </EmptyState>
      ) : (
        <Spread rowGap={{ base: 12, md: 16 }} columnGap={{ md: 10, lg: 16 }}>
          {shown.map((id) => (
            <VarietyCard key={id} id={id} data={data} isTarget={isHydrated && hash === `#${id}`} />
          ))}
        </Spread>
      )}
    </Container>
  );
}
