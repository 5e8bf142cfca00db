import { styled } from "#web/ui/styled.tsx";

/** Two columns on a wide screen and one on a narrow one. */
export const Spread = styled("div", {
  base: { display: "grid", columnGap: { md: 10, lg: 20 }, rowGap: 7 },
  variants: {
    wide: {
      neither: { md: { gridTemplateColumns: "minmax(0, 1fr) minmax(0, 1fr)" } },
      first: { md: { gridTemplateColumns: "minmax(0, 7fr) minmax(0, 5fr)" } },
      second: { md: { gridTemplateColumns: "minmax(0, 5fr) minmax(0, 7fr)" } },
    },
  },
  defaultVariants: { wide: "neither" },
});

/** A place in a series, for the eye only: the list around it tells a screen reader. */
export const Numeral = styled(
  "span",
  { base: { textStyle: "title", color: "accent", fontWeight: "400", lineHeight: "1" } },
  { defaultProps: { "aria-hidden": true } },
);

/** A short list in running text. */
export const Bullets = styled("ul", {
  base: {
    display: "grid",
    gap: 1,
    paddingLeft: 5,
    listStyle: "disc",
    "& ::marker": { color: "accent" },
  },
});

/** A remark set beside the main text. */
export const Aside = styled("div", {
  base: { paddingLeft: 5, borderLeftWidth: "2px", borderColor: "accent", breakInside: "avoid" },
});
