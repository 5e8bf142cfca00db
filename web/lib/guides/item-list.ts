/** A page's list of things, as schema.org structured data. */
export function itemList(
  name: string,
  items: readonly { name: string; url: string }[],
): Record<string, unknown> {
  const itemListElement = items.map((item, index) => ({
    "@type": "ListItem",
    position: index + 1,
    ...item,
  }));
  return { "@type": "ItemList", name, itemListElement };
}
