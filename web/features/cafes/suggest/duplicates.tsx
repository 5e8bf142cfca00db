import { useQuery } from "@apollo/client/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { isLikelyDuplicate } from "#server/domain/cafes/duplicates.ts";
import { type Coordinates, metersBetween } from "#server/domain/cafes/geo.ts";
import type { ShopSummary } from "#web/features/cafes/listing/shop-summary.ts";
import { paths } from "#web/lib/paths.ts";
import { Notice } from "#web/ui/feedback/notice.ts";
import { Link } from "#web/ui/link.tsx";
import { styled } from "#web/ui/styled.tsx";
import { PendingSuggestionsDocument } from "./suggest.generated.ts";

interface Props {
  name: string;
  point: Coordinates | undefined;
  shops: readonly ShopSummary[];
}

const MOST_SHOWN = 3;

/** Warns of listed shops, and of the member's own waiting suggestions, that may be the one being suggested. */
export function Duplicates({ name, point, shops }: Props): ReactNode {
  const { t } = useTranslation("cafes");
  const { data } = useQuery(PendingSuggestionsDocument, { fetchPolicy: "no-cache" });
  const isLike = (names: string[], place: Coordinates): boolean =>
    point !== undefined && isLikelyDuplicate([name], names, metersBetween(point, place));
  const listed = shops.filter((shop) =>
    isLike([shop.name, shop.englishName, shop.localName], shop.coordinates),
  );
  const pending = data?.viewer?.suggestions.nodes.find((own) =>
    isLike([own.name], own.coordinates),
  );
  if (listed.length === 0 && !pending) return null;

  return (
    <Notice role="status" bg="accentSoft">
      {pending && <p>{t("suggest.ownDuplicate", { name: pending.name })}</p>}
      {listed.length > 0 && (
        <>
          {t("suggest.duplicate")}
          <ul>
            {listed.slice(0, MOST_SHOWN).map((shop) => (
              <styled.li key={shop.id} paddingTop={1}>
                <Link to={paths.shop(shop.id)} target="_blank">
                  {shop.name}
                </Link>{" "}
                {shop.address}
              </styled.li>
            ))}
          </ul>
        </>
      )}
    </Notice>
  );
}
