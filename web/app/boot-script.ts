import { DEFAULT_LOCALE, LOCALES } from "#server/domain/locales.ts";
import { TODAY_HEIGHT, TODAY_HEIGHT_PROPERTY } from "#web/features/diary/today/room.ts";
import { COLOR_MODE_STORAGE_KEY } from "#web/lib/color-mode.ts";
import { LANGUAGE_COOKIE, LANGUAGE_STORAGE_KEY } from "#web/lib/i18n/locale.ts";

const NAMES = {
  locales: LOCALES as readonly string[],
  defaultLocale: DEFAULT_LOCALE,
  languageCookie: LANGUAGE_COOKIE,
  languageKey: LANGUAGE_STORAGE_KEY,
  colorModeKey: COLOR_MODE_STORAGE_KEY,
  todayHeight: TODAY_HEIGHT,
  todayHeightProperty: TODAY_HEIGHT_PROPERTY,
};

/**
 * What differs between visitors and must be settled before the first paint. It is sent as text, so
 * it can use nothing from outside itself.
 */
function boot(names: typeof NAMES): void {
  const stored = (read: () => string | null): string | null => {
    try {
      return read();
    } catch {
      return null;
    }
  };

  const colorMode = stored(() => localStorage.getItem(names.colorModeKey));
  if (colorMode) document.documentElement.dataset.theme = colorMode;

  const todayHeight = stored(() => {
    // The key begins with its member's id, which is not known yet.
    const key = Object.keys(localStorage).find((one) => one.endsWith(names.todayHeight));
    return key ? localStorage.getItem(key) : null;
  });
  if (todayHeight)
    document.documentElement.style.setProperty(names.todayHeightProperty, todayHeight);

  // Offline, the service worker has already chosen among the languages that it holds.
  if (location.pathname === "/" && !("shell" in document.documentElement.dataset)) {
    const detected = [
      new RegExp(`(?:^|; )${names.languageCookie}=([^;]*)`).exec(document.cookie)?.[1],
      stored(() => localStorage.getItem(names.languageKey)),
      stored(() => sessionStorage.getItem(names.languageKey)),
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
