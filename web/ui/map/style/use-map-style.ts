import type { MultiPolygon } from "geojson";
import { useEffect, useMemo, useState } from "react";
import { useColorMode } from "#web/lib/color-mode.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import type { MapStyle } from "#web/ui/map/engine.ts";
import { localizeLabels } from "./labels.ts";
import { OUTLINE_SOURCE, plainStyle, stackStyles } from "./plain-style.ts";
import type { Streets } from "./streets.ts";
import { useStreets } from "./use-streets.ts";

/** What a map shows when it has no tiles. */
export type Backdrop = "world" | "ground";

/** Besides the status, these are props for the engine's map. */
interface StyleState {
  readonly status: Streets["status"];
  readonly mapStyle: MapStyle;
  readonly onSourceData: (event: { sourceId: string; tile?: unknown }) => void;
  readonly onIdle: () => void;
  readonly onError: (event: { error: unknown }) => void;
}

/** The streets in the reader's language, and the backdrop for as long as they are missing. */
export function useMapStyle(backdrop: Backdrop): StyleState {
  const mode = useColorMode();
  const locale = useLocale();
  const [{ status, style }, report] = useStreets();
  const isPlain = status === "plain";
  const outline = useWorldOutline(isPlain && backdrop === "world");

  const mapStyle = useMemo(() => {
    const plain = plainStyle(mode, outline);
    if (!style) return plain;
    const streets = localizeLabels(style, locale);
    return isPlain ? stackStyles(streets, plain) : streets;
  }, [style, locale, isPlain, mode, outline]);

  return {
    status,
    mapStyle,
    onSourceData({ sourceId, tile }) {
      if (tile && sourceId !== OUTLINE_SOURCE) report({ type: "tile" });
    },
    onIdle: () => report({ type: "idle" }),
    onError({ error }) {
      console.warn("The map could not load something.", error);
      report({ type: "error" });
    },
  };
}

function useWorldOutline(isWanted: boolean): MultiPolygon | undefined {
  const [outline, setOutline] = useState<MultiPolygon>();
  useEffect(() => {
    if (isWanted)
      import("./world-outline.ts").then(
        ({ worldOutline }) => setOutline(worldOutline()),
        console.warn,
      );
  }, [isWanted]);
  return outline;
}
