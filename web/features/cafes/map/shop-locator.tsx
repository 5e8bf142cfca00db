import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ShopSummary } from "#web/features/cafes/listing/shop-summary.ts";
import { useMapEngine } from "#web/ui/map/engine.ts";
import { MapView } from "#web/ui/map/map-view.tsx";
import { ShopPin } from "./pins.tsx";

/** A small map of one shop's street. */
export function ShopLocator({ shop }: { shop: ShopSummary }): ReactNode {
  const { t } = useTranslation("cafes");
  return (
    <MapView
      frame={{ height: "16rem", borderWidth: "1px", borderRadius: "lg" }}
      label={t("mapAround", { name: shop.name })}
      center={shop.coordinates}
      zoom={16}
      backdrop="ground"
      yieldsScroll
      isSmall
    >
      {() => <OnlyMarker shop={shop} />}
    </MapView>
  );
}

function OnlyMarker({ shop }: { shop: ShopSummary }): ReactNode {
  const { Marker } = useMapEngine();
  return (
    <Marker {...shop.coordinates}>
      <ShopPin as="span" role="img" shop={shop} />
    </Marker>
  );
}
