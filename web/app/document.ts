import { LANGUAGE_TAGS, type Locale } from "#server/domain/locales.ts";
import { manifestPath } from "#server/domain/site/offline.ts";
import { FONT_FILES } from "#web/ui/styles/fonts.ts";
import { GLOBAL_STYLES } from "#web/ui/styles/global-styles.ts";
import { styleElementFor } from "#web/ui/styles/style-sheet.ts";
import { PALETTE } from "#server/domain/palette.ts";
import { BOOT_SCRIPT } from "./boot-script.ts";
import { scriptJson } from "./head.tsx";
import { type PageState, ROOT_ELEMENT_ID, STATE_ELEMENT_ID } from "./page-state.ts";

interface Parts {
  readonly locale: Locale;
  /** These two are HTML. */
  readonly head: string;
  readonly body: string;
  readonly state: PageState;
}

export function htmlDocument({ locale, head, body, state }: Parts): string {
  const [light, dark] = PALETTE.paper;
  const kind = state.router ? "" : " data-shell";
  return [
    `<!doctype html><html lang="${LANGUAGE_TAGS[locale]}"${kind}><head><meta charset="utf-8">`,
    `<meta name="viewport" content="width=device-width, initial-scale=1">`,
    head,
    `<script>${BOOT_SCRIPT}</script>`,
    `<meta name="theme-color" content="${light}" media="(prefers-color-scheme: light)">`,
    `<meta name="theme-color" content="${dark}" media="(prefers-color-scheme: dark)">`,
    `<link rel="icon" href="/favicon.svg" type="image/svg+xml">`,
    `<link rel="apple-touch-icon" href="/apple-touch-icon.png">`,
    `<link rel="manifest" href="${manifestPath(locale)}">`,
    ...FONT_FILES.map((url) => `<link rel="preload" href="${url}" as="font" crossorigin>`),
    ...state.assets.styles.map((url) => `<link rel="stylesheet" href="${url}">`),
    `<style>${GLOBAL_STYLES}</style>`,
    styleElementFor(body),
    `</head><body><div id="${ROOT_ELEMENT_ID}">${body}</div>`,
    `<script type="application/json" id="${STATE_ELEMENT_ID}">${scriptJson(state)}</script>`,
    `<script type="module" async src="${state.assets.entry}"></script>`,
    `</body></html>`,
  ].join("");
}
