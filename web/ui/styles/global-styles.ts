/** What every page begins with. It is in the HTML, so no script in a browser has it. */
import { createSystem, defaultBaseConfig, defineConfig } from "@chakra-ui/react";
import { theme } from "#web/ui/theme.ts";
import { FONT_FACES } from "./fonts.ts";
import { globalRules } from "./style-sheet.ts";

const config = defineConfig({
  preflight: true,
  theme: {
    keyframes: {
      spin: { to: { rotate: "360deg" } },
      rise: { from: { opacity: 0, translate: "0 .75rem" } },
      fade: { from: { opacity: 0 } },
    },
  },
  globalCss: {
    html: {
      colorScheme: "light",
      scrollPaddingTop: "5.5rem",
      scrollPaddingBottom: "var(--dock, 0px)",
      "--local-serif": "Georgia, serif",
      "--local-sans": "system-ui, sans-serif",
      "--display-weight": "500",
      "--leading": "0",
      "--tracking": "-.015em",
      _print: { fontSize: "80%" },
    },
    "html:lang(zh), html:lang(ja)": {
      "--display-weight": "600",
      "--leading": ".2",
      "--tracking": "0",
      lineBreak: "strict",
    },
    "html:lang(zh)": {
      "--local-serif":
        '"Songti TC", "Noto Serif CJK TC", "Noto Serif TC", "Microsoft JhengHei", serif',
      "--local-sans":
        '"PingFang TC", "Noto Sans CJK TC", "Noto Sans TC", "Microsoft JhengHei", sans-serif',
    },
    "html:lang(ja)": {
      "--local-serif":
        '"Hiragino Mincho ProN", "Noto Serif CJK JP", "Noto Serif JP", "Yu Mincho", serif',
      "--local-sans":
        '"Hiragino Sans", "Noto Sans CJK JP", "Noto Sans JP", "Yu Gothic", sans-serif',
    },
    ":is(h1, h2, h3, h4, button, label, summary):lang(ja)": { wordBreak: "auto-phrase" },
    "p, li, dd": { textWrapStyle: "pretty" },
    "html:has(dialog[open])": { overflow: "hidden" },
    // Paper is always light.
    "html[data-theme=dark]": { "@media screen": { colorScheme: "dark" } },
    "html:not([data-theme=light])": {
      "@media screen and (prefers-color-scheme: dark)": { colorScheme: "dark" },
    },
    body: {
      bg: "paper",
      color: "ink",
      fontFamily: "body",
      fontSize: "md",
      lineHeight: "calc(1.55 + var(--leading))",
      overflowWrap: "break-word",
      _print: { bg: "white" },
    },
    "*, *::before, *::after": {
      borderColor: "line",
      _motionReduce: { animation: "none !important", transition: "none !important" },
    },
    ":focus-visible": { outline: "2px solid {colors.accent}", outlineOffset: "2px" },
    "::selection": { bg: "accent", color: "onAccent" },
    "button, summary": { cursor: "pointer" },
    "svg.lucide": { flexShrink: 0, width: "1.15em", height: "1.15em" },
    "h1, h2, h3, h4, summary": { breakAfter: "avoid" },
  },
});

const system = createSystem(defaultBaseConfig, theme, config);

export const GLOBAL_STYLES =
  FONT_FACES + globalRules([system.getPreflightCss(), system.getGlobalCss(), system.getTokenCss()]);
