/** An admin's edits, each named by its path: `state`, or `name.fr` within a group. */
import { isDeepStrictEqual } from "node:util";
import type { ShopValues } from "./values.ts";

const GROUPS: readonly string[] = ["name", "address", "district", "description", "features"];

export function editedPaths(before: ShopValues, after: ShopValues): string[] {
  const [was, is] = [byPath(before), byPath(after)];
  const paths = new Set([...was.keys(), ...is.keys()]);
  return [...paths].filter((path) => !isDeepStrictEqual(was.get(path), is.get(path)));
}

/** The values, but at each path what `kept` has there, be it nothing. */
export function withEdits(
  values: ShopValues,
  kept: ShopValues,
  paths: readonly string[],
): ShopValues {
  if (paths.length === 0) return values;
  const entries = [
    ...[...byPath(values)].filter(([path]) => !paths.includes(path)),
    ...[...byPath(kept)].filter(([path]) => paths.includes(path)),
  ];
  const groups = GROUPS.map((group) => {
    const members = entries.filter(([path]) => path.startsWith(`${group}.`));
    const keyed = members.map(([path, value]) => [path.slice(group.length + 1), value] as const);
    return [group, Object.fromEntries(keyed)] as const;
  });
  const singles = entries.filter(([path]) => !path.includes("."));
  const result: ShopValues = { ...values, ...Object.fromEntries([...groups, ...singles]) };
  // A source may have dropped the only name that the admin left.
  return Object.keys(result.name).length > 0 ? result : { ...result, name: kept.name };
}

function byPath(values: ShopValues): Map<string, unknown> {
  return new Map(
    Object.entries<unknown>({ ...values }).flatMap(([field, value]) =>
      GROUPS.includes(field)
        ? Object.entries<unknown>({ ...(value as object) }).map(
            ([k, v]) => [`${field}.${k}`, v] as const,
          )
        : [[field, value] as const],
    ),
  );
}
