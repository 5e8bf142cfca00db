import {
  Accessibility,
  Armchair,
  Bean,
  Coffee,
  Funnel,
  Laptop,
  PawPrint,
  Plug,
  Star,
  VolumeOff,
  Wifi,
} from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { BRANDS } from "#server/domain/cafes/brands/brands.ts";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import { PRICE_RANGES, type PriceRange, type ShopFeature } from "#server/domain/cafes/shops.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { Badge } from "#web/ui/chip.ts";
import { Cluster } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";
import type { ShopSummary } from "./shop-summary.ts";

const FEATURE_ICONS = {
  WIFI: Wifi,
  POWER_OUTLETS: Plug,
  PET_FRIENDLY: PawPrint,
  LATTE_ART: Coffee,
  OUTDOOR_SEATING: Armchair,
  WORK_SPACE: Laptop,
  QUIET: VolumeOff,
  STEP_FREE: Accessibility,
  FILTER_COFFEE: Funnel,
  BEANS_FOR_SALE: Bean,
};

export function priceSigns(range: PriceRange): string {
  return "$".repeat(PRICE_RANGES.indexOf(range) + 1);
}

export function BrandBadge({ shop }: { shop: ShopSummary }): ReactNode {
  const { t } = useTranslation("cafes");
  const { name } = BRANDS[shop.brandId];
  return (
    <>
      <Badge tone={shop.brandId === "independent" ? "accent" : "neutral"}>
        {name[useLocale()] ?? name.en}
      </Badge>
      {!shop.servesCoffee && <Badge>{t("drinks.TEA")}</Badge>}
    </>
  );
}

/** The rating, price and features that are known, marked where they are only the brand's. */
export function ShopFacts({
  shop,
  mostFeatures,
}: {
  shop: ShopSummary;
  mostFeatures?: number;
}): ReactNode {
  const { t } = useTranslation("cafes");
  const language = LANGUAGE_TAGS[useLocale()];
  const shown = shop.features.slice(0, mostFeatures);
  const hidden = shop.features.length - shown.length;
  if (shop.rating === null && shop.priceRange === null && shown.length === 0) return null;

  const typical = shop.typical.map((fact) => t(`facts.${fact}`));
  return (
    <>
      <Cluster columnGap={3} rowGap={1.5} fontSize="sm">
        {shop.rating !== null && (
          <Fact css={{ "& svg": { color: "gold" } }}>
            <Star fill="currentColor" />
            <styled.span srOnly>{t("rating.label")}</styled.span>
            <b>
              {shop.rating.toLocaleString(language, {
                minimumFractionDigits: 1,
                maximumFractionDigits: 1,
              })}
            </b>
            {shop.ratingCount > 0 && (
              <styled.span color="muted">
                {t("rating.count", { count: shop.ratingCount })}
              </styled.span>
            )}
          </Fact>
        )}
        {shop.priceRange && (
          <Fact fontWeight="700" title={t(`prices.${shop.priceRange}`)}>
            {priceSigns(shop.priceRange)}
            <styled.span srOnly>{t(`prices.${shop.priceRange}`)}</styled.span>
          </Fact>
        )}
        {shown.map((feature) => (
          <Feature key={feature} feature={feature} />
        ))}
        {hidden > 0 && <Fact color="muted">{t("moreFeatures", { count: hidden })}</Fact>}
      </Cluster>
      {typical.length > 0 && (
        <styled.p fontSize="xs" color="muted">
          {t("typical", { facts: typical.join(t("listSeparator")) })}
        </styled.p>
      )}
    </>
  );
}

const Fact = styled("span", {
  base: { position: "relative", display: "inline-flex", alignItems: "center", gap: 1 },
});

function Feature({ feature }: { feature: ShopFeature }): ReactNode {
  const { t } = useTranslation("cafes");
  const Icon = FEATURE_ICONS[feature];
  return (
    <Fact color="muted">
      <Icon />
      {t(`features.${feature}`)}
    </Fact>
  );
}
