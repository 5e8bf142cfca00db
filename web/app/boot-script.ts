import { DEFAULT_LOCALE, LOCALES } from "#server/domain/locales.ts";
import { COLOR_MODE_STORAGE_KEY } from "#web/lib/color-mode.ts";
import { LANGUAGE_COOKIE, LANGUAGE_STORAGE_KEY } from "#web/lib/i18n/locale.ts";

const NAMES = {
  locales: LOCALES as readonly string[],
  defaultLocale: DEFAULT_LOCALE,
  languageCookie: LANGUAGE_COOKIE,
  languageKey: LANGUAGE_STORAGE_KEY,
  colorModeKey: COLOR_MODE_STORAGE_KEY,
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
    }
  }
}

export const BOOT_SCRIPT = `(${boot.toString()})(${JSON.stringify(NAMES)})`;
