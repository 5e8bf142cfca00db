/** Reads a table of fields, such as a diary entry's or a shop's. */

type AnyTable = Readonly<Record<string, object>>;

/** The names of the fields that match, such as `{ kind: "text" }`. */
export type FieldName<Table extends AnyTable, Pattern = unknown> = {
  [Name in keyof Table & string]: Table[Name] extends Pattern ? Name : never;
}[keyof Table & string];

/** The names of the fields that have every property of the pattern, in the table's order. */
export function fieldNames<Table extends AnyTable, const Pattern extends object = object>(
  table: Table,
  pattern?: Pattern,
): FieldName<Table, Pattern>[] {
  const wanted = Object.entries(pattern ?? {});
  return Object.keys(table).filter((name): name is FieldName<Table, Pattern> =>
    wanted.every(([key, value]) => Reflect.get(table[name] ?? {}, key) === value),
  );
}

/** An object with one value for each of the names, in their order. */
export function recordOf<Name extends string, Value>(
  names: readonly Name[],
  valueOf: (name: Name) => Value,
): Record<Name, Value> {
  const record: Partial<Record<Name, Value>> = {};
  for (const name of names) record[name] = valueOf(name);
  return record as Record<Name, Value>;
}
