import fraunces from "@fontsource-variable/fraunces/files/fraunces-latin-opsz-normal.woff2?url";
import sourceSans from "@fontsource-variable/source-sans-3/files/source-sans-3-latin-wght-normal.woff2?url";

/** Latin only. Chinese and Japanese use the system's fonts, chosen by `lang` in the theme. */
const FONTS = { Fraunces: fraunces, "Source Sans 3": sourceSans };

export const FONT_FILES = Object.values(FONTS);

export const FONT_FACES = Object.entries(FONTS)
  .map(
    ([family, url]) =>
      `@font-face{font-family:"${family}";font-weight:200 900;font-display:swap;src:url(${url}) format("woff2")}`,
  )
  .join("");
