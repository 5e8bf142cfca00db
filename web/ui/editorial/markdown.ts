import { styled } from "#web/ui/styled.tsx";

/** Styles whatever Markdown can make. */
export const Markdown = styled("div", {
  base: {
    overflowWrap: "anywhere",
    "& > * + *, & blockquote > * + *": { marginTop: 5 },
    "& h2": { textStyle: "heading" },
    "& :is(h3, h4, h5, h6)": { textStyle: "subheading" },
    "& > * + :is(h2, h3, hr)": { marginTop: 10 },
    "& a": { color: "accent", textDecoration: "underline", textUnderlineOffset: ".2em" },
    "& strong": { fontWeight: "700" },
    "& em": { fontStyle: "italic" },
    "& ul": { listStyle: "disc", paddingLeft: 6 },
    "& ol": { listStyle: "decimal", paddingLeft: 6 },
    "& li": { marginTop: 1 },
    "& ::marker": { color: "accent" },
    "& blockquote": { paddingLeft: 5, borderLeftWidth: "2px", borderColor: "accent" },
    "& pre": { padding: 4, bg: "sunken", borderRadius: "md", whiteSpace: "pre-wrap" },
    "& img": { borderRadius: "md" },
    "& table": { width: "full" },
    "& :is(th, td)": { padding: 2, borderBottomWidth: "1px", textAlign: "start" },
    "& th": { fontWeight: "700" },
  },
});
