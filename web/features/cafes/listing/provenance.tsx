import { chakra } from "@chakra-ui/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { Badge } from "#web/ui/chip.ts";
import { ExternalLink } from "#web/ui/link.tsx";
import type { ShopDetailsFragment } from "./shop-details.generated.ts";

/** Where a listing comes from and how old it is. */
export function Provenance({ shop }: { shop: ShopDetailsFragment }): ReactNode {
  const { t } = useTranslation("cafes");
  const date = new Date(shop.sourceDate).toLocaleDateString(LANGUAGE_TAGS[useLocale()], {
    dateStyle: "long",
    timeZone: "UTC",
  });
  return (
    <chakra.p fontSize="xs" color="muted">
      {t(`sources.${shop.source}`, { date })} {shop.source === "OPENSTREETMAP" && <OsmCredit />}
      {!shop.verified && t("unverifiedHint")}
    </chakra.p>
  );
}

export function UnverifiedBadge(): ReactNode {
  const { t } = useTranslation("cafes");
  return (
    <Badge bg="none" borderWidth="1px" borderStyle="dashed" borderColor="edge" paddingBlock="1px">
      {t("unverified")}
    </Badge>
  );
}

export function OsmCredit(): ReactNode {
  const { t } = useTranslation("cafes");
  return (
    <ExternalLink href="https://www.openstreetmap.org/copyright" color="inherit">
      {t("osmCredit")}
    </ExternalLink>
  );
}
