import { DEFAULT_LOCALE, LOCALES } from "#server/domain/locales.ts";
import { COLOR_MODE_STORAGE_KEY } from "#web/lib/color-mode.ts";
import { LANGUAGE_COOKIE, LANGUAGE_STORAGE_KEY } from "#web/lib/i18n/locale.ts";
import { TODAY_HEIGHT } from "#web/lib/storage/private-keys.ts";

const NAMES = {
  locales: LOCALES as readonly string[],
  defaultLocale: DEFAULT_LOCALE,
  languageCookie: LANGUAGE_COOKIE,
  languageKey: LANGUAGE_STORAGE_KEY,
  colorModeKey: COLOR_MODE_STORAGE_KEY,
  todayHeight: TODAY_HEIGHT,
};

/**
 * What differs between visitors and must be settled before the first paint. It is sent as text, so
 * it can use nothing from outside itself.
 */
function boot(names: typeof NAMES): void {
  const stored = (storage: "localStorage" | "sessionStorage", ending: string): string | null => {
    try {
      const key = Object.keys(window[storage]).find((one) => one.endsWith(ending));
      return key ? window[storage].getItem(key) : null;
    } catch {
      return null;
    }
  };

  const colorMode = stored("localStorage", names.colorModeKey);
  if (colorMode) document.documentElement.dataset.theme = colorMode;

  const todayHeight = stored("localStorage", names.todayHeight);
  if (todayHeight) document.documentElement.style.setProperty("--today-height", todayHeight);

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
