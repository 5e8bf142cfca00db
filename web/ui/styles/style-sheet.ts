/**
 * The classes of styled elements. A class is named after what its rule is made from, so the browser
 * finds those of its first page already in the HTML, and works out none of them again.
 */
import type { SystemStyleObject } from "@chakra-ui/react";
import createCache from "@emotion/cache";
import hash from "@emotion/hash";
import { type CSSObject, serializeStyles } from "@emotion/serialize";

const PREFIX = "css";

/** It adds no vendor prefixes: the theme has the few that a supported browser needs. */
const cache = createCache({ key: PREFIX, stylisPlugins: [] });

/** What `styleElementFor` wrote. Emotion's own way to learn that moves the element, and so restyles the page. */
const inHtml = new Set(
  import.meta.env.SSR
    ? []
    : document.querySelector<HTMLElement>("style[data-names]")?.dataset.names?.split(" "),
);

/** The classes that have been worked out here. Only the server keeps their text. */
const rules = new Map<string, string | undefined>();

/** Gives the function from a component's style props to its class. `seed` is what else the CSS depends on. */
export function classNameFor<Style>(
  seed: unknown,
  cssOf: (style: Style) => SystemStyleObject,
): (style: Style) => string {
  const classNames = new Map<string, string>();
  return (style) => {
    const key = JSON.stringify(style);
    const known = classNames.get(key);
    if (known) return known;

    const name = hash(JSON.stringify(seed) + key);
    const className = `${PREFIX}-${name}`;
    if (!inHtml.has(name) && !rules.has(name))
      rules.set(name, insert(`.${className}`, name, [cssOf(style)]));
    classNames.set(key, className);
    return className;
  };
}

function insert(selector: string, name: string, css: readonly object[]): string | undefined {
  const { styles } = serializeStyles(css as CSSObject[]);
  return cache.insert(selector, { name, styles }, cache.sheet, false) ?? undefined;
}

/** On the server: the text of rules that have selectors of their own. */
export function globalRules(css: readonly object[]): string {
  return insert("", hash(JSON.stringify(css)), css) ?? "";
}

/** On the server: the `<style>` of the classes in some HTML, in the order in which they come. */
export function styleElementFor(html: string): string {
  const found = html.matchAll(new RegExp(`class="${PREFIX}-(\\w+)"`, "g"));
  const names = [...new Set(Array.from(found, ([, name = ""]) => name))];
  const css = names.map((name) => rules.get(name)).join("");
  return `<style data-names="${names.join(" ")}">${css}</style>`;
}
