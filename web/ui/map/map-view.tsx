import type { BoxProps } from "@chakra-ui/react";
import { lazy, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useSeen } from "#web/lib/use-seen.ts";
import { Loading } from "#web/ui/feedback/loading.tsx";
import { OnDemand } from "#web/ui/feedback/on-demand.tsx";
import { Box } from "#web/ui/styled.tsx";
import type { MapCanvasProps } from "./map-canvas.tsx";

const MapCanvas = lazy(async () => ({ default: (await import("./map-canvas.tsx")).MapCanvas }));

/**
 * The one map component, over either engine. Nothing of an engine is fetched until the map is
 * about to be seen, or a small one is. Markers and popups come from `useMapEngine`.
 */
export function MapView({ frame, ...canvas }: MapCanvasProps & { frame: BoxProps }): ReactNode {
  const { t } = useTranslation();
  const [ref, isNear] = useSeen<HTMLDivElement>(canvas.isSmall ? "0px" : "200px");
  const loading = <Loading label={t("map.loading")} position="absolute" inset={0} />;

  return (
    <Box
      ref={ref}
      position="relative"
      isolation="isolate"
      overflow="clip"
      bg="sunken"
      _print={{ display: "none" }}
      css={{ "@media (scripting: none)": { display: "none" } }}
      {...frame}
    >
      {isNear ? (
        <OnDemand fallback={loading} onFail={canvas.onUnavailable}>
          <MapCanvas {...canvas} />
        </OnDemand>
      ) : (
        loading
      )}
    </Box>
  );
}
