import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { AnswerCounts } from "#web/features/cafes/answers/answer-counts.tsx";
import type { AnsweredShopFragment } from "#web/features/cafes/answers/answers.generated.ts";
import { HoursButton } from "#web/features/cafes/answers/hours-button.tsx";
import { QuestionList } from "#web/features/cafes/answers/question-list.tsx";
import { ShopFeedback } from "#web/features/cafes/feedback/shop-feedback.tsx";
import { readCriteria, writeCriteria } from "#web/features/cafes/finder/criteria.ts";
import { lastSearch } from "#web/features/cafes/finder/last-search.ts";
import { OpenStatusLine } from "#web/features/cafes/hours/open-status.tsx";
import { useShopOpening } from "#web/features/cafes/hours/use-openings.ts";
import { WeekTable } from "#web/features/cafes/hours/week-table.tsx";
import { ShopLocator } from "#web/features/cafes/map/shop-locator.tsx";
import { Gallery } from "#web/features/cafes/photos/gallery.tsx";
import type { City } from "#web/lib/cities/city.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { paths } from "#web/lib/paths.ts";
import { useSharedState } from "#web/lib/shared-state.ts";
import { BackLink } from "#web/ui/back-link.tsx";
import type { ThreadPageFragment } from "#web/ui/community/conversation/conversation.generated.ts";
import { Conversation } from "#web/ui/community/conversation/conversation.tsx";
import { Card, Cluster, Column } from "#web/ui/layout.ts";
import { Box, styled } from "#web/ui/styled.tsx";
import { Provenance, UnverifiedBadge } from "./provenance.tsx";
import type { ShopDetailsFragment } from "./shop-details.generated.ts";
import { BrandBadge, ShopFacts } from "./shop-facts.tsx";
import { DirectionsLink, LogVisitLink, WebsiteLink } from "./shop-links.tsx";
import { namesOf, type ShopSummary } from "./shop-summary.ts";

export type FullShop = ShopSummary &
  ShopDetailsFragment &
  AnsweredShopFragment & { threads: ThreadPageFragment };

interface Props {
  shop: FullShop;
  city: City;
}

const Heading = styled("h2", { base: { textStyle: "heading", marginBottom: 3 } });

export function ShopProfile({ shop, city }: Props): ReactNode {
  const { t } = useTranslation("cafes");
  const locale = useLocale();
  const opening = useShopOpening(shop.id, city.timezone);
  const second = namesOf(shop, locale).find((name) => name !== shop.name);
  const last = useSharedState(lastSearch);
  const criteria = last?.cityId === city.id ? last.criteria : readCriteria("");

  return (
    <Box
      display="grid"
      gridTemplateAreas={{
        base: `"about" "visit" "members"`,
        md: `"about visit" "members visit"`,
      }}
      gridTemplateColumns={{ base: "minmax(0, 1fr)", md: "minmax(0, 1fr) minmax(0, 24rem)" }}
      gridTemplateRows={{ md: "auto 1fr" }}
      columnGap={{ md: 10, lg: 20 }}
      rowGap={10}
    >
      <Column gridArea="about">
        {!city.isHidden && (
          <BackLink to={paths.map(city.id) + writeCriteria({ ...criteria, shopId: shop.id })}>
            {t("heading", { city: city.name })}
          </BackLink>
        )}
        <div>
          <styled.p textStyle="eyebrow" color="accent" marginBottom={2}>
            {[t(`types.${shop.type}`), shop.district].filter(Boolean).join(" · ")}
          </styled.p>
          <styled.h1 textStyle="title">{shop.name}</styled.h1>
          {second && <styled.p textStyle="lead">{second}</styled.p>}
        </div>
        {shop.address && <styled.address fontStyle="normal">{shop.address}</styled.address>}
        <Cluster>
          <BrandBadge shop={shop} />
          {!shop.verified && <UnverifiedBadge />}
        </Cluster>
        <Cluster minHeight={7}>
          <OpenStatusLine state={shop.state} opening={opening} />
        </Cluster>
        {shop.description && <styled.p textStyle="lead">{shop.description}</styled.p>}
        {/* Room for the first rating, which would else move the stars under the finger. */}
        <Column minHeight={6}>
          <ShopFacts shop={shop} />
          <styled.p fontSize="sm" color="muted" css={{ "&:not(:only-child)": { display: "none" } }}>
            {t("rating.none")}
          </styled.p>
        </Column>
        <Cluster>
          <DirectionsLink shop={shop} />
          {shop.website && <WebsiteLink url={shop.website} />}
          <LogVisitLink shop={shop} />
        </Cluster>
        <ShopFeedback shop={shop} details={shop} />
      </Column>

      <Column gridArea="visit">
        <Card as="section" padding={5}>
          <Heading>{t("hours.title")}</Heading>
          <WeekTable shop={shop} week={shop.week} writtenHours={shop.writtenHours} />
          <Box marginTop={4}>
            <HoursButton shop={shop} />
          </Box>
        </Card>
        <ShopLocator shop={shop} />
        <Provenance shop={shop} />
      </Column>

      <Column gridArea="members" gap={10}>
        <styled.section id="questions" _print={{ display: "none" }}>
          <Heading>{t("answers.title")}</Heading>
          <QuestionList shop={shop} />
        </styled.section>
        {shop.answers.length > 0 && (
          <section>
            <Heading>{t("answers.said")}</Heading>
            <AnswerCounts answers={shop.answers} timeZone={city.timezone} />
          </section>
        )}
        <section>
          <Heading>{t("photos.title")}</Heading>
          <Gallery shop={shop} />
        </section>
        <section>
          <Heading>{t("comments.title")}</Heading>
          <Conversation subject={{ shopId: shop.id }} firstPage={shop.threads} />
        </section>
      </Column>
    </Box>
  );
}
