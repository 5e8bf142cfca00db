import { Globe, Navigation, NotebookPen } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { paths } from "#web/lib/paths.ts";
import { ButtonLink, buttonRecipe } from "#web/ui/button.ts";
import { styled } from "#web/ui/styled.tsx";
import { directionsUrl, type ShopSummary } from "./shop-summary.ts";

const OutwardButton = styled("a", buttonRecipe, {
  defaultProps: { target: "_blank", rel: "noreferrer nofollow", variant: "outline", size: "sm" },
});

export function DirectionsLink({ shop }: { shop: ShopSummary }): ReactNode {
  const { t } = useTranslation("cafes");
  return (
    <OutwardButton href={directionsUrl(shop.coordinates)}>
      <Navigation />
      {t("directions")}
    </OutwardButton>
  );
}

export function WebsiteLink({ url }: { url: string }): ReactNode {
  const { t } = useTranslation("cafes");
  return (
    <OutwardButton href={url}>
      <Globe />
      {t("website")}
    </OutwardButton>
  );
}

export function LogVisitLink({ shop }: { shop: ShopSummary }): ReactNode {
  const { t } = useTranslation("cafes");
  return (
    <ButtonLink to={paths.newDiaryEntry({ shop: shop.id })} variant="outline" size="sm">
      <NotebookPen />
      {t("logVisit")}
    </ButtonLink>
  );
}
