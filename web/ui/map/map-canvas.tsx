import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Box as Area, Coordinates } from "#server/domain/cafes/geo.ts";
import { useSettings } from "#web/lib/settings.ts";
import { Loading } from "#web/ui/feedback/loading.tsx";
import { Box } from "#web/ui/styled.tsx";
import { EngineContext, type MapEngine, type MapRef } from "./engine.ts";
import { ENGINE_STYLES } from "./engine-styles.ts";
import { hasWebGl, loadEngine } from "./load-engine.ts";
import { MapNotices, ZoomButtons } from "./map-overlays.tsx";
import { type Backdrop, useMapStyle } from "./style/use-map-style.ts";

export interface MapState {
  readonly map: MapRef;
  readonly area: Area;
  readonly zoom: number;
  /** Whether the streets are late or have failed, so that the map is only its backdrop. */
  readonly isPlain: boolean;
}

export interface MapCanvasProps {
  /** Names the map for screen readers. */
  label: string;
  /** Where the camera starts. Later values do not move it. */
  center: Coordinates;
  zoom: number;
  backdrop: Backdrop;
  /** For a map in the middle of a long page: one finger and the wheel scroll the page. */
  yieldsScroll?: boolean;
  /** A small map leaves out the note for the operator. */
  isSmall?: boolean;
  /** A click on the map itself, and not on a marker or a popup. */
  onClick?: (point: Coordinates) => void;
  /** Called when there will be no map, so that the page can give its room to something else. */
  onUnavailable?: () => void;
  /** Rendered again whenever the camera comes to rest. */
  children: (state: MapState) => ReactNode;
}

export function MapCanvas(props: MapCanvasProps): ReactNode {
  const { t } = useTranslation();
  const engine = useEngine();
  const { onUnavailable } = props;

  useEffect(() => {
    if (engine === "unavailable" || engine === "unfetched") onUnavailable?.();
  }, [engine, onUnavailable]);

  if (engine === "loading")
    return <Loading label={t("map.loading")} position="absolute" inset={0} />;
  if (engine === "unavailable" || engine === "unfetched") {
    return (
      <Box
        position="absolute"
        inset={0}
        display="grid"
        placeItems="center"
        padding={5}
        color="muted"
        textAlign="center"
      >
        {t(`map.${engine}`)}
      </Box>
    );
  }
  return (
    <EngineContext value={engine}>
      <Drawn engine={engine} {...props} />
    </EngineContext>
  );
}

function useEngine(): MapEngine | "loading" | "unavailable" | "unfetched" {
  const { mapboxToken } = useSettings().map;
  const [engine, setEngine] = useState<ReturnType<typeof useEngine>>(() =>
    hasWebGl() ? "loading" : "unavailable",
  );
  useEffect(() => {
    if (engine === "loading") loadEngine(mapboxToken).then(setEngine, () => setEngine("unfetched"));
  }, [engine, mapboxToken]);
  return engine;
}

function Drawn({ engine, ...props }: MapCanvasProps & { engine: MapEngine }): ReactNode {
  const { t } = useTranslation();
  const { status, ...style } = useMapStyle(props.backdrop);
  const isPlain = status === "plain";
  const [map, setMap] = useState<MapRef | null>(null);
  const [, setRests] = useState(0);
  const rested = (): void => setRests((count) => count + 1);

  useEffect(() => {
    map?.getCanvas().setAttribute("aria-label", props.label);
    map?.getMap().touchZoomRotate.disableRotation();
    map?.getMap().keyboard.disableRotation();
  }, [map, props.label]);

  const gestureHints = {
    WindowsHelpText: t("map.ctrlScroll"),
    MacHelpText: t("map.commandScroll"),
    MobileHelpText: t("map.twoFingers"),
  };

  return (
    <Box position="absolute" inset={0} css={ENGINE_STYLES} data-map={status}>
      <engine.Map
        ref={setMap}
        initialViewState={{ ...props.center, zoom: props.zoom }}
        projection="mercator"
        maxZoom={19}
        dragRotate={false}
        touchPitch={false}
        attributionControl={{ compact: false }}
        cooperativeGestures={props.yieldsScroll ?? false}
        locale={{
          "AttributionControl.ToggleAttribution": t("map.credits"),
          // MapLibre's names, then Mapbox's.
          "CooperativeGesturesHandler.WindowsHelpText": gestureHints.WindowsHelpText,
          "CooperativeGesturesHandler.MacHelpText": gestureHints.MacHelpText,
          "CooperativeGesturesHandler.MobileHelpText": gestureHints.MobileHelpText,
          "ScrollZoomBlocker.CtrlMessage": gestureHints.WindowsHelpText,
          "ScrollZoomBlocker.CmdMessage": gestureHints.MacHelpText,
          "TouchPanBlocker.Message": gestureHints.MobileHelpText,
        }}
        onMoveEnd={rested}
        onResize={rested}
        onClick={({ lngLat, originalEvent }) => {
          if (!(originalEvent.target instanceof HTMLCanvasElement)) return;
          props.onClick?.({ longitude: lngLat.lng, latitude: lngLat.lat });
        }}
        {...style}
      >
        {map && props.children({ map, area: areaOf(map), zoom: map.getZoom(), isPlain })}
        {props.backdrop === "ground" && <engine.ScaleControl position="bottom-left" />}
      </engine.Map>
      {map && <ZoomButtons map={map} />}
      <MapNotices isPlain={isPlain} isSmall={props.isSmall ?? false} />
    </Box>
  );
}

function areaOf(map: MapRef): Area {
  const bounds = map.getBounds();
  return [bounds.getWest(), bounds.getSouth(), bounds.getEast(), bounds.getNorth()];
}
