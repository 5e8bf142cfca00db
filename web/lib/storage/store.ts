/**
 * Everything that the site keeps in the browser's storage goes through one of these stores.
 *
 * To add a field, give it a default and leave the version alone, so that a tab of an earlier
 * release goes on reading the store. Raise the version, with a migration, only when a field is
 * renamed or changes its meaning. An earlier release neither reads nor overwrites a later version.
 */
import { isObject, type JsonObject } from "#server/domain/json.ts";
import { withDefaults } from "./defaults.ts";
import { browserStorage, type WebStorage } from "./web-storage.ts";

export interface Store<Value> {
  /** What it reads when nothing is stored. */
  readonly empty: Value;
  /** Gives the same object until what is stored changes. */
  readonly read: () => Value;
  readonly write: (value: Value) => void;
}

interface Definition {
  readonly key: string;
  /** `browserStorage` unless it is given. */
  readonly storage?: WebStorage;
  readonly version: number;
  /** Each is listed under the version that it reads, and gives the next version. */
  readonly migrations?: Readonly<Record<number, (stored: JsonObject) => JsonObject>>;
}

interface ObjectDefinition<Value> extends Definition {
  readonly defaults: Value;
  /** Checks what defaults cannot, such as a range. Undefined means that it is of no use. */
  readonly revive?: (stored: Value & JsonObject) => Value | undefined;
}

interface ListDefinition<Item> extends Definition {
  /** The list's name in the stored object. */
  readonly field: string;
  /** Fills in an item's defaults. Undefined leaves out that item alone. */
  readonly revive: (stored: JsonObject) => Item | undefined;
}

/** A preference, stored as bare text so that the boot script can read it. */
export function textStore(key: string): Store<string | null> {
  return {
    empty: null,
    read: () => browserStorage.read(key),
    write: (text) => browserStorage.write(key, text),
  };
}

/** Unknown fields are part of the value, so a change that spreads it keeps them. */
export function objectStore<Value extends object>({
  defaults,
  revive = (stored) => stored,
  ...definition
}: ObjectDefinition<Value>): Store<Value | null> {
  return versionedStore<Value | null>(definition, {
    empty: null,
    decode: (stored) => revive(withDefaults(defaults, stored)) ?? null,
    encode: (value) => value,
  });
}

/** An empty list removes the key, unless a later release has stored something beside the list. */
export function listStore<Item>({
  field,
  revive,
  ...definition
}: ListDefinition<Item>): Store<readonly Item[]> {
  return versionedStore<readonly Item[]>(definition, {
    empty: NO_ITEMS,
    decode: ({ [field]: items }) =>
      Array.isArray(items) ? items.filter(isObject).flatMap((item) => revive(item) ?? []) : [],
    encode(items, previous) {
      const stored = { ...previous, [field]: items };
      return items.length > 0 || Object.keys(stored).length > 1 ? stored : null;
    },
  });
}

const NO_ITEMS = [] as const;

interface Codec<Value> {
  readonly empty: Value;
  readonly decode: (stored: JsonObject) => Value;
  readonly encode: (value: Value, previous: JsonObject | undefined) => object | null;
}

/** By key, so that a store can be made anew in each render. A key has one definition. */
const lastRead = new Map<string, { text: string | null; value: unknown }>();

function versionedStore<Value>(
  { key, storage = browserStorage, version, migrations = {} }: Definition,
  { empty, decode, encode }: Codec<Value>,
): Store<Value> {
  function migrate(stored: Versioned | undefined): JsonObject | undefined {
    if (!stored || stored.version === version) return stored?.fields;
    const fields = migrations[stored.version]?.(stored.fields);
    return fields && migrate({ version: stored.version + 1, fields });
  }

  return {
    empty,
    read() {
      const text = storage.read(key);
      if (lastRead.get(key)?.text !== text) {
        const stored = migrate(parse(text));
        lastRead.set(key, { text, value: stored ? decode(stored) : empty });
      }
      return lastRead.get(key)?.value as Value;
    },
    write(value) {
      const stored = encode(value, migrate(parse(storage.read(key))));
      const text = stored && JSON.stringify({ version, ...stored });
      storage.write(key, text, (saved) => (parse(saved)?.version ?? 0) <= version);
    },
  };
}

interface Versioned {
  readonly version: number;
  readonly fields: JsonObject;
}

/** An object that names no version is of version 1. */
function parse(text: string | null): Versioned | undefined {
  try {
    const stored: unknown = JSON.parse(text ?? "null");
    if (!isObject(stored)) return undefined;
    const { version, ...fields } = withDefaults({ version: 1 }, stored);
    return { version, fields };
  } catch {
    return undefined;
  }
}
