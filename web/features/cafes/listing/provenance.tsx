import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ShopField } from "#server/domain/cafes/fields.ts";
import type { ShopFeature } from "#server/domain/cafes/shops.ts";
import { pickText } from "#server/domain/locales.ts";
import { useSourceWords } from "#web/lib/cities/source-words.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { Badge } from "#web/ui/chip.ts";
import { ExternalLink } from "#web/ui/link.tsx";
import { styled } from "#web/ui/styled.tsx";
import type { ShopDetailsFragment } from "./shop-details.generated.ts";

/** Where a listing comes from and how old it is, and the same of the values for which that differs. */
export function Provenance({ shop }: { shop: ShopDetailsFragment }): ReactNode {
  const { t } = useTranslation("cafes");
  const locale = useLocale();
  const { dayOf, sourceOf } = useSourceWords();
  const allPaths = shop.sources.flatMap(({ paths }) => paths);
  const others = shop.sources.filter(
    ({ source, date }) => source !== shop.source || date !== shop.sourceDate,
  );

  /** Of a text in several languages, only the one that the reader sees is named. */
  function labelOf(path: string): string[] {
    const [field, key] = path.split(".") as [ShopField, string?];
    if (field === "features") return [t(`features.${key as ShopFeature}`)];
    if (key !== undefined) {
      const languages = allPaths.filter((one) => one.startsWith(`${field}.`));
      const byLanguage = languages.map((one) => [one.slice(field.length + 1), one] as const);
      if (pickText(Object.fromEntries(byLanguage), locale) !== path) return [];
    }
    return [t(`valueSources.fields.${field}`)];
  }

  return (
    <styled.div fontSize="xs" color="muted">
      <p>
        {t(`sources.${shop.source}`, { date: dayOf(shop.sourceDate) })}{" "}
        {shop.source === "OPENSTREETMAP" && <OsmCredit />}
        {!shop.verified && t("unverifiedHint")}
      </p>
      {others.map((other) => {
        const values = other.paths.flatMap(labelOf).join(t("listSeparator"));
        const line = t("valueSources.line", { values, source: sourceOf(other) });
        return values && <p key={line}>{line}</p>;
      })}
    </styled.div>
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
