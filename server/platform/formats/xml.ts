import { DOMImplementation, type Element, XMLSerializer } from "@xmldom/xmldom";

export interface XmlElement {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly content: string | readonly XmlElement[];
}

/** What XML 1.0 has no way to write. */
const UNWRITABLE = /[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

export function element(
  name: string,
  content: XmlElement["content"] = "",
  attributes: XmlElement["attributes"] = {},
): XmlElement {
  return { name, attributes, content };
}

/** A document whose elements are all in one namespace. An element that says nothing is left out. */
export function toXml(namespace: string, root: XmlElement): string {
  const document = new DOMImplementation().createDocument(namespace, "");

  function build({ name, attributes, content }: XmlElement): Element {
    const node = document.createElementNS(namespace, name);
    for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
    if (typeof content === "string") node.textContent = content.replace(UNWRITABLE, "");
    else for (const child of content.filter(saysSomething)) node.appendChild(build(child));
    return node;
  }

  const body = new XMLSerializer().serializeToString(build(root));
  return `<?xml version="1.0" encoding="UTF-8"?>\n${body}\n`;
}

function saysSomething({ attributes, content }: XmlElement): boolean {
  return content.length > 0 || Object.keys(attributes).length > 0;
}
