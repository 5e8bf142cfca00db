/** Reads the HTML that the server sends, without a browser. */
import type { Site } from "./site.ts";

/** The markup inside each such element. For a tag that nests in itself it stops too early. */
export const each = (tag, markup) =>
  [...markup.matchAll(new RegExp(`<${tag}\\b[^>]*>(.*?)</${tag}>`, "gs"))].map(
    ([, inner]) => inner,
  );

export const texts = (markup) =>
  markup
    .replaceAll("<!-- -->", "")
    .split(/<[^>]*>/)
    .map((text) => text.trim())
    .filter(Boolean);

export const textOf = (markup) => texts(markup).join(" ").replace(/\s/g, " ");
export const all = (tag, markup) => each(tag, markup).map(textOf);
export const links = (markup) =>
  [...markup.matchAll(/<a\b[^>]*href="([^"]*)"/g)].map(([, href]) => href);

/** The part that a heading opens, up to the next one of its level. */
export const under = (heading, markup) =>
  markup.split(/(?=<h2\b)/).find((part) => all("h2", part)[0] === heading);

/** The markup inside a page's first such element, without its scripts and styles. */
export async function partOfPage(site: Site, tag: string, path: string) {
  const page = await (await site.visitor().request(path)).text();
  return each(tag, page.replace(/<(script|style)\b.*?<\/\1>/gs, ""))[0];
}
