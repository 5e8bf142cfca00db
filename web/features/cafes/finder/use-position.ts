import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { CityId } from "#server/domain/cafes/cities.ts";
import type { Coordinates } from "#server/domain/cafes/geo.ts";
import { sharedState, useSharedState } from "#web/lib/shared-state.ts";
import { showToast } from "#web/lib/toasts.ts";

export interface Position {
  /** It stays in the browser: neither the server nor the URL ever has it. */
  readonly coordinates: Coordinates | undefined;
  readonly isLocating: boolean;
  readonly locate: (onFound: () => void) => void;
}

/** It outlives the map's page, so that coming back finds "Near me" as it was. */
const lastPosition = sharedState<{ cityId: CityId; coordinates: Coordinates } | undefined>(
  undefined,
);

export function usePosition(cityId: CityId): Position {
  const { t } = useTranslation("cafes");
  const last = useSharedState(lastPosition);
  const coordinates = last?.cityId === cityId ? last.coordinates : undefined;
  const [isLocating, setLocating] = useState(false);

  function locate(onFound: () => void): void {
    setLocating(true);
    navigator.geolocation.getCurrentPosition(
      ({ coords: { longitude, latitude } }) => {
        setLocating(false);
        lastPosition.set({ cityId, coordinates: { longitude, latitude } });
        onFound();
      },
      (error) => {
        setLocating(false);
        const reason = error.code === error.PERMISSION_DENIED ? "denied" : "unavailable";
        showToast({
          tone: "error",
          title: t("position.failed"),
          description: t(`position.${reason}`),
        });
      },
      { timeout: 15_000, maximumAge: 60_000 },
    );
  }

  return { coordinates, isLocating, locate };
}
