import { ChevronDown, ChevronUp, MapPin } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { paths } from "#web/lib/paths.ts";
import { Button } from "#web/ui/button.ts";
import { Cluster, Column } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { styled } from "#web/ui/styled.tsx";
import { UnverifiedBadge } from "./provenance.tsx";
import { BrandBadge, ShopFacts } from "./shop-facts.tsx";
import { namesOf, type ShopSummary } from "./shop-summary.ts";

const FEATURES_SHOWN = 3;

interface Props {
  shop: ShopSummary;
  /** Whether it is open, in words. */
  status: ReactNode;
  meters: number | undefined;
  isSelected: boolean;
  /** Given only while the card is expanded. */
  details: ReactNode;
  onToggle: () => void;
  /** The reader is going to the shop's own page. */
  onVisit: () => void;
  onShowOnMap: (() => void) | undefined;
}

export function ShopCard({ shop, status, meters, isSelected, details, ...on }: Props): ReactNode {
  const { t } = useTranslation("cafes");
  const locale = useLocale();
  const second = namesOf(shop, locale).find((name) => name !== shop.name);

  return (
    <Column
      as="article"
      aria-label={shop.name}
      gap={1.5}
      padding={4}
      paddingBottom={details ? 4 : 2}
      borderTopWidth="1px"
      boxShadow={isSelected ? "inset 3px 0 {colors.accent}" : undefined}
    >
      <Cluster justifyContent="space-between" alignItems="baseline" flexWrap="nowrap">
        <styled.h3 textStyle="subheading" minWidth={0}>
          <Link to={paths.shop(shop.id)} variant="plain" onClick={on.onVisit}>
            {shop.name}
          </Link>
        </styled.h3>
        {meters !== undefined && (
          <styled.span fontSize="sm" fontWeight="600" whiteSpace="nowrap">
            {formatDistance(meters, LANGUAGE_TAGS[locale])}
          </styled.span>
        )}
      </Cluster>
      {second && <Muted>{second}</Muted>}
      {shop.address && <Muted>{shop.address}</Muted>}
      <Cluster rowGap={1} minHeight={6}>
        <BrandBadge shop={shop} />
        {!shop.verified && <UnverifiedBadge />}
        {status}
      </Cluster>
      <ShopFacts shop={shop} mostFeatures={FEATURES_SHOWN} />
      <Cluster justifyContent="space-between" marginInline={-4} gap={0}>
        <CardButton aria-expanded={Boolean(details)} onClick={on.onToggle}>
          {details ? t("hideDetails") : t("showDetails")}
          {details ? <ChevronUp /> : <ChevronDown />}
        </CardButton>
        {on.onShowOnMap && (
          <CardButton onClick={on.onShowOnMap}>
            <MapPin />
            {t("showOnMap")}
          </CardButton>
        )}
      </Cluster>
      {details}
    </Column>
  );
}

const Muted = styled("p", { base: { fontSize: "sm", color: "muted", lineHeight: "1.35" } });

const CardButton = styled(
  Button,
  { base: { gap: 1 } },
  { defaultProps: { variant: "ghost", size: "sm" } },
);

function formatDistance(meters: number, language: string): string {
  const rounded = Math.round(meters / 10) * 10;
  const [value, unit] = rounded < 1000 ? [rounded, "meter"] : [meters / 1000, "kilometer"];
  return value.toLocaleString(language, {
    style: "unit",
    unit,
    maximumFractionDigits: value < 100 ? 1 : 0,
  });
}
