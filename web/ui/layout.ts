import { styled } from "./styled.tsx";

/** The page's column, with its side margins. */
export const Container = styled("div", {
  base: {
    width: "full",
    maxWidth: "page",
    marginInline: "auto",
    paddingInline: { base: 5, md: 8 },
  },
});

/** A full-width band of a page. Put a Container inside. */
export const Band = styled("section", {
  base: { paddingBlock: "clamp(3rem, 1.25rem + 7.5vw, 5rem)", _print: { paddingBlock: 6 } },
  variants: {
    tone: {
      sunken: { bg: "sunken" },
      // Everything inside takes the dark palette.
      espresso: {
        bg: "espresso",
        colorScheme: "dark",
        color: "ink",
        _print: { bg: "none", colorScheme: "light" },
      },
    },
  },
});

export const Card = styled("div", {
  base: {
    position: "relative",
    minWidth: 0,
    bg: "surface",
    borderWidth: "1px",
    borderRadius: "lg",
    _print: { breakInside: "avoid" },
  },
  variants: {
    padded: {
      true: { padding: "clamp(1.25rem, .8rem + 2vw, 1.75rem)" },
      false: { overflow: "clip" },
    },
  },
  defaultVariants: { padded: true },
});

/** Items in a row that wraps: badges, chips, buttons. */
export const Cluster = styled("div", {
  base: { display: "flex", flexWrap: "wrap", alignItems: "center", gap: 2 },
});

/** Items one above another. */
export const Column = styled("div", {
  base: { display: "flex", flexDirection: "column", gap: 4, minWidth: 0 },
});

/** A long form's buttons, in reach however much of it is unfolded. */
export const StickyActions = styled("div", {
  base: {
    position: "sticky",
    bottom: "var(--dock, 0px)",
    zIndex: "2",
    display: "flex",
    flexWrap: "wrap",
    gap: 2,
    marginInline: -1,
    paddingBlock: 3,
    paddingInline: 1,
    bg: "paper",
    borderTopWidth: "1px",
  },
});
