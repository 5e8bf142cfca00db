import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { paths } from "#web/lib/paths.ts";
import { Badge } from "#web/ui/chip.ts";
import { Link } from "#web/ui/link.tsx";
import { useMapEngine } from "#web/ui/map/engine.ts";
import { styled } from "#web/ui/styled.tsx";
import type { NeighborFragment } from "./shop-form.generated.ts";

interface Props {
  neighbors: readonly NeighborFragment[];
}

const Numeral = styled("span", {
  base: {
    display: "inline-grid",
    placeItems: "center",
    flexShrink: 0,
    width: 6,
    height: 6,
    bg: "ink",
    color: "paper",
    borderRadius: "full",
    fontSize: "xs",
    fontWeight: "700",
  },
});

export function NeighborMarkers({ neighbors }: Props): ReactNode {
  const { Marker } = useMapEngine();
  return neighbors.map(({ shop: { id, name, coordinates } }, index) => (
    <Marker key={id} longitude={coordinates.longitude} latitude={coordinates.latitude}>
      <Numeral title={name}>{index + 1}</Numeral>
    </Marker>
  ));
}

/** The key to those markers. */
export function NeighborList({ neighbors }: Props): ReactNode {
  const { t } = useTranslation("admin");
  if (neighbors.length === 0) return null;
  return (
    <styled.ol aria-label={t("form.nearby")} fontSize="sm">
      {neighbors.map(({ shop, meters, isLikelyDuplicate }, index) => (
        <styled.li key={shop.id} display="flex" alignItems="baseline" gap={2} paddingBlock={1}>
          <Numeral>{index + 1}</Numeral>
          <span>
            <Link to={paths.shop(shop.id)} target="_blank">
              {shop.name}
            </Link>{" "}
            <styled.span color="muted">{t("form.meters", { meters })}</styled.span>{" "}
            {isLikelyDuplicate && <Badge tone="bad">{t("likelyDuplicate")}</Badge>}
          </span>
        </styled.li>
      ))}
    </styled.ol>
  );
}
