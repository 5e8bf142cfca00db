import markdownIt from "markdown-it";
import cjkFriendly from "markdown-it-cjk-friendly";

/** In ranges, because linkify-it compiles its patterns without the `u` flag. */
const AROUND_AN_ADDRESS = /[<>\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]/;

const markdown = markdownIt({ html: false, linkify: true }).use(cjkFriendly);
// Chinese and Japanese put no space around a bare address, so their characters end it.
markdown.linkify.re.get_text_separators = () => AROUND_AN_ADDRESS;

export const { escapeHtml } = markdown.utils;

/**
 * Raw HTML stays text, and addresses are made absolute, since a mail has no base of its own.
 * Styles go on each element, because many mail programs drop style sheets.
 */
export function markdownToHtml(
  source: string,
  siteUrl: string,
  styles: Readonly<Partial<Record<string, string>>>,
): string {
  const blocks = markdown.parse(source, {});
  for (const token of blocks.flatMap((block) => [block, ...(block.children ?? [])])) {
    if (token.tag === "h1") token.tag = "h2"; // The subject is the only title.
    const style = styles[token.tag];
    if (style && token.nesting >= 0) token.attrJoin("style", style);
    for (const name of ["href", "src"]) {
      const address = token.attrGet(name)?.toString();
      if (address && URL.canParse(address, siteUrl)) {
        token.attrSet(name, new URL(address, siteUrl).href);
      }
    }
  }
  return markdown.renderer.render(blocks, markdown.options, {});
}

/** Markdown reads well as it is, once links to the site's own pages name the site. */
export function markdownToText(source: string, siteUrl: string): string {
  return source.replace(/(?<=\]\()(?=\/(?!\/))/g, () => siteUrl);
}
