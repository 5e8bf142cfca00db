import { defineConfig } from "@chakra-ui/react";
import { PALETTE } from "#server/domain/palette.ts";

const tokens = (values: Record<string, string>): Record<string, { value: string }> =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]));

const colorsIn = (scheme: string): [name: string, color: string][] =>
  Object.entries(PALETTE).map(([name, [light, dark]]) => [name, scheme === "dark" ? dark : light]);

const variableOf = (color: string): string =>
  `--chakra-colors-${color.replace(/[A-Z]/g, "-$&").toLowerCase()}`;

const SPACES = [0.5, 1, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 20, 24, 28, 32];
const spacing = tokens(Object.fromEntries(SPACES.map((step) => [step, `${step / 4}rem`])));

const heading = { fontFamily: "display", textWrap: "balance", letterSpacing: "var(--tracking)" };

/** Only Chakra's engine and our own tokens: its stock theme would be a fifth of every page's script. */
export const theme = defineConfig({
  disableLayers: true,
  utilities: {
    // `colorScheme="dark"` gives an element and all inside it the dark colors. The tokens are not
    // `light-dark()` pairs, because those need Safari 17.5.
    colorScheme: {
      transform: (scheme: string) => ({
        colorScheme: scheme,
        ...Object.fromEntries(colorsIn(scheme).map(([name, color]) => [variableOf(name), color])),
      }),
    },
    // A supported browser knows these three only by their prefixed names.
    mask: { transform: (value: string) => ({ WebkitMask: value, mask: value }) },
    printColorAdjust: {
      transform: (value: "economy" | "exact") => ({
        WebkitPrintColorAdjust: value,
        printColorAdjust: value,
      }),
    },
    userSelect: {
      transform: (value: "all" | "none") => ({ WebkitUserSelect: value, userSelect: value }),
    },
  },
  theme: {
    breakpoints: { sm: "30rem", md: "48rem", lg: "64rem", xl: "80rem" },
    tokens: {
      colors: tokens(Object.fromEntries(colorsIn("light"))),
      fonts: tokens({
        display: "Fraunces, var(--local-serif)",
        body: '"Source Sans 3", var(--local-sans)',
      }),
      fontSizes: tokens({ xs: ".8125rem", sm: ".9375rem", md: "1.0625rem", lg: "1.25rem" }),
      spacing,
      sizes: { ...spacing, ...tokens({ full: "100%", measure: "40rem", page: "76rem" }) },
      radii: tokens({ sm: ".375rem", md: ".625rem", lg: "1rem", full: "999px" }),
      shadows: tokens({ float: "0 12px 32px -8px rgb(30 16 8 / .35)" }),
      zIndex: tokens({ raised: "2", header: "20", toast: "60" }),
    },
    textStyles: {
      hero: {
        value: {
          ...heading,
          fontSize: "clamp(2.25rem, 1.3rem + 4.2vw, 4.5rem)",
          fontWeight: "var(--display-weight)",
          lineHeight: "calc(1.04 + var(--leading))",
        },
      },
      title: {
        value: {
          ...heading,
          fontSize: "clamp(1.65rem, 1.25rem + 1.8vw, 2.6rem)",
          fontWeight: "var(--display-weight)",
          lineHeight: "calc(1.12 + var(--leading))",
        },
      },
      heading: {
        value: {
          ...heading,
          fontSize: "clamp(1.3rem, 1.2rem + .45vw, 1.55rem)",
          fontWeight: "560",
          lineHeight: "calc(1.2 + var(--leading))",
        },
      },
      subheading: {
        value: {
          fontFamily: "display",
          fontSize: "1.125rem",
          fontWeight: "600",
          lineHeight: "calc(1.28 + var(--leading))",
          textWrapStyle: "pretty",
        },
      },
      lead: {
        value: {
          fontSize: "clamp(1.125rem, 1.05rem + .35vw, 1.3rem)",
          lineHeight: "calc(1.5 + var(--leading))",
          color: "muted",
          wordBreak: "auto-phrase",
        },
      },
      eyebrow: {
        value: {
          fontSize: "xs",
          fontWeight: "700",
          letterSpacing: ".12em",
          textTransform: "uppercase",
        },
      },
    },
  },
});
