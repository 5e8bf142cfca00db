import type { PageAssets } from "#server/domain/site/frontend.ts";
import { DEFAULT_LOCALE, LOCALES } from "#server/domain/locales.ts";
import { COLOR_MODE_STORAGE_KEY } from "#web/lib/color-mode.ts";
import { LANGUAGE_COOKIE, LANGUAGE_STORAGE_KEY } from "#web/lib/i18n/locale.ts";
import { STATE_ELEMENT_ID } from "./page-state.ts";

const NAMES = {
  locales: LOCALES as readonly string[],
  defaultLocale: DEFAULT_LOCALE,
  languageCookie: LANGUAGE_COOKIE,
  languageKey: LANGUAGE_STORAGE_KEY,
  colorModeKey: COLOR_MODE_STORAGE_KEY,
  stateId: STATE_ELEMENT_ID,
};

/**
 * What differs between visitors and must be settled before the first paint. It is sent as text, so
 * it can use nothing from outside itself.
 */
function boot(names: typeof NAMES): void {
  const stored = (storage: "localStorage" | "sessionStorage", key: string): string | null => {
    try {
      return window[storage].getItem(key);
    } catch {
      return null;
    }
  };

  const colorMode = stored("localStorage", names.colorModeKey);
  if (colorMode) document.documentElement.dataset.theme = colorMode;

  // Offline, the service worker has already chosen among the languages that it holds.
  if (location.pathname === "/" && !("shell" in document.documentElement.dataset)) {
    const detected = [
      new RegExp(`(?:^|; )${names.languageCookie}=([^;]*)`).exec(document.cookie)?.[1],
      stored("localStorage", names.languageKey),
      stored("sessionStorage", names.languageKey),
      ...navigator.languages,
    ]
      .map((tag) => tag?.toLowerCase().split(/[-_]/)[0] ?? "")
      .find((language) => names.locales.includes(language));
    if (detected && detected !== names.defaultLocale) {
      location.replace(`/${detected}${location.search}${location.hash}`);
      return;
    }
  }

  // The page reads well without its script, so the script waits until the page has been painted.
  const start = (): void => {
    const state = document.getElementById(names.stateId)?.textContent ?? "";
    const { entry, modules } = (JSON.parse(state) as { assets: PageAssets }).assets;
    const add = (tag: string, properties: object): void =>
      document.head.append(Object.assign(document.createElement(tag), properties));
    for (const href of modules) add("link", { rel: "modulepreload", href });
    add("script", { type: "module", src: entry });
  };
  addEventListener("DOMContentLoaded", () => {
    if (document.hidden) start();
    else requestAnimationFrame(() => setTimeout(start));
  });
}

export const BOOT_SCRIPT = `(${boot.toString()})(${JSON.stringify(NAMES)})`;
