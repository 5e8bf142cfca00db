import { styled } from "#web/ui/styled.tsx";

/** An item of a list: what it is, then its buttons, which go below on a phone. */
export const Row = styled("li", {
  base: {
    display: "grid",
    gridTemplateColumns: { base: "minmax(0, 1fr)", md: "minmax(0, 1fr) auto" },
    alignItems: "start",
    columnGap: 8,
    rowGap: 3,
    paddingBlock: 4,
    borderTopWidth: "1px",
    overflowWrap: "anywhere",
  },
});

export const RowTitle = styled("h3", { base: { textStyle: "subheading" } });

export const Aside = styled("p", { base: { fontSize: "sm", color: "muted" } });

/** A member's own words. */
export const Quote = styled(
  "blockquote",
  {
    base: {
      marginBlock: 2,
      paddingLeft: 3,
      borderLeftWidth: "2px",
      borderColor: "accent",
      whiteSpace: "pre-line",
    },
  },
  { defaultProps: { dir: "auto" } },
);
