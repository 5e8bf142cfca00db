import { lazy, type ReactNode, useState } from "react";
import { MapView } from "#web/ui/map/map-view.tsx";
import { OnDemand } from "#web/ui/feedback/on-demand.tsx";
import type { MappedOriginFragment } from "./home-origins.generated.ts";

const OriginMarkers = lazy(async () => ({
  default: (await import("./origin-markers.tsx")).OriginMarkers,
}));

interface Props {
  label: string;
  origins: readonly MappedOriginFragment[];
}

export function OriginMap({ label, origins }: Props): ReactNode {
  const [tappedId, setTappedId] = useState<string>();
  const [isUnavailable, setUnavailable] = useState(false);

  return (
    <MapView
      label={label}
      center={{ longitude: 0, latitude: 0 }}
      zoom={1.5}
      backdrop="world"
      yieldsScroll
      frame={{ height: isUnavailable ? 28 : "500px", borderRadius: "lg", marginBottom: 6 }}
      onClick={() => setTappedId(undefined)}
      onUnavailable={() => setUnavailable(true)}
    >
      {({ map }) => (
        <OnDemand>
          <OriginMarkers map={map} origins={origins} tappedId={tappedId} onTap={setTappedId} />
        </OnDemand>
      )}
    </MapView>
  );
}
