import { foldText } from "#server/domain/search-text.ts";

/** A place's values under OpenStreetMap's keys, in the one spelling that `tagKey` gives. */
export type Tags = ReadonlyMap<string, string>;

/** Notes which keys are read, so that a report can name those that never were. */
export class WatchedTags extends Map<string, string> {
  readonly #usedKeys: Set<string>;

  constructor(entries: Iterable<[string, string]>, usedKeys: Set<string>) {
    super(entries);
    this.#usedKeys = usedKeys;
  }

  override get(key: string): string | undefined {
    const value = super.get(key);
    if (value !== undefined) this.#usedKeys.add(key);
    return value;
  }
}

/** Exporters write `addr:street` as `addr_street`, `addr.street` or `ADDR STREET`. */
export function tagKey(header: string): string {
  return header
    .trim()
    .toLowerCase()
    .replace(/[\s:.-]+/gu, "_");
}

export function firstTag(tags: Tags, ...keys: string[]): string | undefined {
  return keys.map((key) => tags.get(key)).find((value) => value !== undefined);
}

/** Whether a tag, which may list several values between semicolons, holds one of these. */
export function tagHolds(tags: Tags, key: string, ...wanted: string[]): boolean {
  const values = tags.get(key)?.split(";") ?? [];
  return values.some((value) => wanted.includes(foldText(value)));
}
