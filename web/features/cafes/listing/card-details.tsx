import { useQuery } from "@apollo/client/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ShopFeedback } from "#web/features/cafes/feedback/shop-feedback.tsx";
import { WeekTable } from "#web/features/cafes/hours/week-table.tsx";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { Conversation } from "#web/ui/community/conversation/conversation.tsx";
import { Cluster, Column } from "#web/ui/layout.ts";
import { Loading } from "#web/ui/feedback/loading.tsx";
import { Notice } from "#web/ui/feedback/notice.ts";
import { styled } from "#web/ui/styled.tsx";
import { Provenance } from "./provenance.tsx";
import { ShopDetailsDocument } from "./shop-details.generated.ts";
import { DirectionsLink, LogVisitLink, WebsiteLink } from "./shop-links.tsx";
import type { RatedShop, ShopSummary } from "./shop-summary.ts";

const Heading = styled("h4", { base: { textStyle: "eyebrow", color: "muted", marginBottom: 1.5 } });

/** What an expanded result card adds. */
export function CardDetails({
  shop,
  onRated,
}: {
  shop: ShopSummary;
  onRated: (shop: RatedShop) => void;
}): ReactNode {
  const { t } = useTranslation("cafes");
  const { data, previousData, error } = useQuery(ShopDetailsDocument, {
    variables: { id: shop.id, locale: toApiLocale(useLocale()) },
  });
  const details = (data ?? previousData)?.shop;

  return (
    <Column gap={5} fontSize="sm">
      {details?.description && <p>{details.description}</p>}
      <Cluster>
        <DirectionsLink shop={shop} />
        {details?.website && <WebsiteLink url={details.website} />}
        <LogVisitLink shop={shop} />
      </Cluster>
      <section>
        <Heading>{t("hours.title")}</Heading>
        {details && (
          <WeekTable shop={shop} week={details.week} writtenHours={details.writtenHours} />
        )}
        {!details && (error ? <Notice tone="bad">{t("detailsFailed")}</Notice> : <Loading />)}
      </section>
      <section>
        <Heading>{t("comments.title")}</Heading>
        <Conversation subject={{ shopId: shop.id }} listHeight="15rem" />
      </section>
      <ShopFeedback shop={shop} details={details} onRated={onRated} />
      {details && <Provenance shop={details} />}
    </Column>
  );
}
