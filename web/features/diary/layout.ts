import { styled } from "#web/ui/styled.tsx";

/** One, two or three cards to a row. */
export const CardGrid = styled("ul", {
  base: {
    display: "grid",
    gridTemplateColumns: {
      base: "minmax(0, 1fr)",
      md: "repeat(2, minmax(0, 1fr))",
      lg: "repeat(3, minmax(0, 1fr))",
    },
    gap: { base: 4, lg: 6 },
  },
});

/** As many fields to a row as fit. */
export const FieldGrid = styled("div", {
  base: {
    display: "grid",
    gridTemplateColumns: "repeat(auto-fit, minmax(min(100%, var(--field)), 1fr))",
    alignItems: "start",
    gap: 4,
  },
  variants: { holds: { texts: { "--field": "15rem" }, numbers: { "--field": "7.5rem" } } },
  defaultVariants: { holds: "texts" },
});

/** A date, a count or a hint. */
export const Caption = styled("p", { base: { fontSize: "sm", color: "muted" } });

/** A member's own words, with their line breaks. */
export const Notes = styled("p", { base: { whiteSpace: "pre-line", overflowWrap: "anywhere" } });
