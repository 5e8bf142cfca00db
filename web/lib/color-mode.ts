import { useSyncExternalStore } from "react";
import { textStore } from "./storage/store.ts";

export type ColorMode = "light" | "dark";

export const COLOR_MODE_STORAGE_KEY = "beanbelt.color-mode";

const PREFERS_DARK = "(prefers-color-scheme: dark)";

/** The reader's choice, which the boot script puts on <html>, or else their system's. */
function currentColorMode(): ColorMode {
  const chosen = document.documentElement.dataset.theme;
  if (chosen === "light" || chosen === "dark") return chosen;
  return matchMedia(PREFERS_DARK).matches ? "dark" : "light";
}

export function chooseColorMode(mode: ColorMode): void {
  document.documentElement.dataset.theme = mode;
  textStore(COLOR_MODE_STORAGE_KEY).write(mode);
}

/** For what CSS cannot color, such as a map. Styles use the theme's tokens instead. */
export function useColorMode(): ColorMode {
  return useSyncExternalStore(subscribe, currentColorMode, () => "light");
}

function subscribe(listener: () => void): () => void {
  const system = matchMedia(PREFERS_DARK);
  const choice = new MutationObserver(listener);
  system.addEventListener("change", listener);
  choice.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  return () => {
    system.removeEventListener("change", listener);
    choice.disconnect();
  };
}
