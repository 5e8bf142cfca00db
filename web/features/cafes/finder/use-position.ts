import { useState } from "react";
import { useTranslation } from "react-i18next";
import { boxContains, type Coordinates, toBox } from "#server/domain/cafes/geo.ts";
import { cityNear } from "#server/domain/cafes/cities/nearby-city.ts";
import { query } from "#web/lib/api/query.ts";
import { CityAreasDocument } from "#web/lib/cities/cities.generated.ts";
import type { City } from "#web/lib/cities/city.ts";
import { sharedState, useSharedState } from "#web/lib/shared-state.ts";
import { showToast } from "#web/lib/toasts.ts";

export interface Position {
  /** It stays in the browser: neither the server nor the URL ever has it. */
  readonly coordinates: Coordinates | undefined;
  readonly isLocating: boolean;
  /** `onFound` gets the city that the reader is in or near, or else the current one, if there is one. */
  readonly locate: (onFound: (cityId: string | undefined) => void) => void;
}

/** It outlives the map's page, so that coming back finds "Near me" as it was. */
const lastPosition = sharedState<
  { cityId: string | undefined; coordinates: Coordinates } | undefined
>(undefined);

export function usePosition(current?: City): Position {
  const { t } = useTranslation("cafes");
  const last = useSharedState(lastPosition);
  const [isLocating, setLocating] = useState(false);

  function fail(reason: "denied" | "unavailable"): void {
    setLocating(false);
    showToast({ tone: "error", title: t("position.failed"), description: t(`position.${reason}`) });
  }

  function locate(onFound: (cityId: string | undefined) => void): void {
    async function arrive(coordinates: Coordinates): Promise<void> {
      const cityId = await cityAt(coordinates, current);
      setLocating(false);
      lastPosition.set({ cityId, coordinates });
      onFound(cityId);
    }

    setLocating(true);
    navigator.geolocation.getCurrentPosition(
      ({ coords: { longitude, latitude } }) =>
        void arrive({ longitude, latitude }).catch(() => fail("unavailable")),
      (error) => fail(error.code === error.PERMISSION_DENIED ? "denied" : "unavailable"),
      { timeout: 15_000, maximumAge: 60_000 },
    );
  }

  return {
    coordinates: last?.cityId === current?.id ? last?.coordinates : undefined,
    isLocating,
    locate,
  };
}

/** Every city's box comes to the browser, so that the position need not go to the server. */
async function cityAt(point: Coordinates, current: City | undefined): Promise<string | undefined> {
  if (current && boxContains(current.box, point)) return current.id;
  const { cities } = await query(CityAreasDocument, {});
  const areas = cities.map((city) => ({ ...city, box: toBox(city.box) }));
  return ((await cityNear(areas, point)) ?? current)?.id;
}
