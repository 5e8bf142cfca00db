import { isObject, type JsonObject } from "#server/domain/json.ts";

/**
 * What was stored, with the default of each field that is missing or of another type, at any depth.
 * A field that may be null needs null as its default, and its type is then not checked. Unknown
 * fields are kept, since a later release may have written them.
 */
export function withDefaults<Value extends object>(
  defaults: Value,
  stored: unknown,
): Value & JsonObject {
  const found = isObject(stored) ? stored : {};
  const known = Object.entries(defaults).map(([name, fallback]) => [
    name,
    orDefault(found[name], fallback),
  ]);
  const unknown = Object.entries(found).filter(([name]) => !Object.hasOwn(defaults, name));
  return Object.fromEntries([...known, ...unknown]) as Value & JsonObject;
}

function orDefault(value: unknown, fallback: unknown): unknown {
  if (isObject(fallback)) return withDefaults(fallback, value);
  if (fallback === null) return value ?? null;
  return kindOf(value) === kindOf(fallback) ? value : fallback;
}

function kindOf(value: unknown): string {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : typeof value;
}
