/** A shop's values one by one, each named by its path: `state`, or `name.fr` within a group. */
import { isDeepStrictEqual } from "node:util";
import { SHOP_FIELD_NAMES, type ShopValues } from "#server/domain/cafes/fields.ts";
import type { Coordinates } from "#server/domain/cafes/geo.ts";
import { recordOf } from "#server/domain/field-table.ts";
import type { Change } from "#server/modules/access/admin-log.ts";
import { assumedOf, GROUPS, isGroup, type Said } from "./values.ts";

export function editedPaths(before: Partial<ShopValues>, after: Partial<ShopValues>): string[] {
  const [was, is] = [byPath(before), byPath(after)];
  const paths = new Set([...was.keys(), ...is.keys()]);
  return [...paths].filter((path) => !isDeepStrictEqual(was.get(path), is.get(path)));
}

/** For the admin log. */
export function changesBetween(before: ShopValues, after: ShopValues): Change[] {
  const [was, is] = [byPath(before), byPath(after)];
  return editedPaths(before, after).map((field) => ({
    field,
    before: asText(was.get(field)),
    after: asText(is.get(field)),
  }));
}

export function asText(value: unknown): string | null {
  if (value == null) return null;
  if (typeof value !== "object") return typeof value === "string" ? value : JSON.stringify(value);
  const { latitude, longitude } = value as Coordinates;
  return `${latitude}, ${longitude}`;
}

/** The values, except that each of the paths is as in `kept`, where it may be absent. */
export function withEdits(
  values: ShopValues,
  kept: ShopValues,
  paths: readonly string[],
): ShopValues {
  if (paths.length === 0) return values;
  const result = { ...values, ...recordOf(GROUPS, () => ({})), ...withPaths(values, kept, paths) };
  // A source may have dropped the only name that the admin left.
  return Object.keys(result.name).length > 0 ? result : { ...result, name: kept.name };
}

/** The same for what a source has said. Written hours follow their reading. */
export function saidWith(said: Said, kept: Said, paths: readonly string[]): Said {
  if (paths.length === 0) return said;
  const { writtenHours } = paths.includes("openingHours") ? kept : said;
  return { ...withPaths(said, kept, paths), ...(writtenHours && { writtenHours }) };
}

function withPaths(values: Said, kept: Said, paths: readonly string[]): Partial<ShopValues> {
  return fromPaths([
    ...[...byPath(values)].filter(([path]) => !paths.includes(path)),
    ...[...byPath(kept)].filter(([path]) => paths.includes(path)),
  ]);
}

export function byPath(values: Partial<ShopValues>): Map<string, unknown> {
  const paths = new Map<string, unknown>();
  for (const name of SHOP_FIELD_NAMES) {
    if (values[name] === undefined) continue;
    if (!isGroup(name)) paths.set(name, values[name]);
    else
      for (const [key, value] of Object.entries(values[name])) paths.set(`${name}.${key}`, value);
  }
  return paths;
}

export function fromPaths(paths: Iterable<readonly [string, unknown]>): Partial<ShopValues> {
  const values: Record<string, unknown> = {};
  for (const [path, value] of paths) {
    const [name = path, key] = path.split(".");
    values[name] = key === undefined ? value : { ...(values[name] as object), [key]: value };
  }
  return values;
}

/** Without what is unknown or only assumed. */
export function statedByPath(values: ShopValues): Map<string, unknown> {
  const assumed: Record<string, unknown> = assumedOf(values.brandId);
  const paths = byPath(values);
  for (const [path, value] of paths) if (value === (assumed[path] ?? null)) paths.delete(path);
  return paths;
}
