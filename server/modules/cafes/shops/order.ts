/** A shop's place in a list: what the list is sorted by, then its id to settle ties. */
export type SortKey = readonly [value: string | number, id: string];

export function compareKeys([value, id]: SortKey, [otherValue, otherId]: SortKey): number {
  if (value !== otherValue) return value < otherValue ? -1 : 1;
  if (id !== otherId) return id < otherId ? -1 : 1;
  return 0;
}

export function sortedBy<Item extends { readonly id: string }>(
  items: readonly Item[],
  valueOf: (item: Item) => string | number,
): Item[] {
  return items
    .map((item) => ({ item, key: [valueOf(item), item.id] as const }))
    .sort((one, other) => compareKeys(one.key, other.key))
    .map(({ item }) => item);
}
