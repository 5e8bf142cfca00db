import { useQuery } from "@apollo/client/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { toSummary } from "#web/features/cafes/listing/shop-summary.ts";
import { ShopTiles } from "#web/features/cafes/listing/shop-tiles.tsx";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { ListCard } from "#web/ui/community/list-card.tsx";
import { EmptyState } from "#web/ui/feedback/empty-state.tsx";
import { Unanswered } from "#web/ui/feedback/unanswered.tsx";
import { CitySelector } from "#web/ui/forms/city-selector.tsx";
import { Card } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";
import { LatestSavedDocument, OwnListsDocument } from "./lists.generated.ts";
import { NewListForm } from "./new-list-form.tsx";
import { SharingBadge } from "./sharing-badge.tsx";

/** The member's lists, saved cafés first, and the form for another. */
export function OwnLists(): ReactNode {
  const query = useQuery(OwnListsDocument, { variables: { locale: toApiLocale(useLocale()) } });
  const lists = query.data?.viewer?.shopLists;
  if (!lists) return <Unanswered query={query} />;

  return (
    <styled.ul
      display="grid"
      gridTemplateColumns="repeat(auto-fill, minmax(min(17rem, 100%), 1fr))"
      gap={4}
    >
      {lists.map((list) => (
        <ListCard as="li" key={list.id} list={list} byline={<SharingBadge list={list} />} />
      ))}
      <Card as="li" padding={5} bg="transparent" borderStyle="dashed">
        <NewListForm />
      </Card>
    </styled.ul>
  );
}

/** The few cafés that the member saved last. Their list has the rest. */
export function LatestSaved(): ReactNode {
  const { t } = useTranslation("cafes");
  const query = useQuery(LatestSavedDocument, { variables: { locale: toApiLocale(useLocale()) } });
  const shops = query.data?.viewer?.savedShops.nodes;
  if (!shops) return <Unanswered query={query} />;
  if (shops.length > 0) return <ShopTiles shops={shops.map(toSummary)} />;
  return (
    <EmptyState message={t("mine.noneSaved")}>
      <CitySelector trigger={{ variant: "outline" }} />
    </EmptyState>
  );
}
