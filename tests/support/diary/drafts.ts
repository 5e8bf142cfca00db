/** Random drafts and GraphQL selections, made from the tables of fields so that they miss none. */
import fc from "fast-check";
import { checkDraft, withoutKinds } from "#server/domain/diary/fields.ts";

const LINE = fc.oneof(
  fc.string({ unit: "grapheme" }),
  fc.constantFrom("=1+1", "'=A1", "-", 'a "b", c;d', "珈琲"),
);

const dateIn = ([first, last]) =>
  fc.date({ min: new Date(`${first}-01-01`), max: new Date(`${last}-12-31`), noInvalidDate: true });

const ARBITRARIES = {
  text: ({ multiline }) => (multiline ? fc.array(LINE).map((lines) => lines.join("\n")) : LINE),
  integer: ({ range: [min, max] }) => fc.integer({ min, max }),
  number: ({ range: [min, max] }) => fc.double({ min, max, noNaN: true }),
  boolean: () => fc.boolean(),
  choice: ({ options }) => fc.constantFrom(...options),
  choices: ({ options }) => fc.subarray([...options]),
  day: ({ years }) => dateIn(years).map((date) => date.toISOString().slice(0, 10)),
  // One item, since a list's own rules say how its items may follow each other.
  list: ({ item }) => fc.tuple(anyDraft(item, { isFull: true })),
  // A brew cannot be dated in the future.
  instant: ({ years: [first] }) => dateIn([first, 2025]),
};

const valueFields = (table) => Object.entries<object>(withoutKinds(table, "link", "links"));

/** Every field of the table but its links, as a GraphQL selection. */
export function selectionOf(table) {
  return valueFields(table)
    .map(([name, { item }]) => (item ? `${name} { ${selectionOf(item)} }` : name))
    .join(" ");
}

/** Reads a selection that was made from a table, and so cannot be a typed document. */
export async function viewerOf(client, selection: string) {
  const { data, errors } = await client.sendText(`{ viewer { ${selection} } }`);
  if (errors) throw new Error(JSON.stringify(errors));
  return data.viewer;
}

/** Valid drafts without links. With `isFull`, every field has a value that needs no tidying. */
export function anyDraft(table, { isFull = false } = {}) {
  const fields = valueFields(table);
  const values = fields.map(([name, field]) => [name, ARBITRARIES[field.kind](field)]);
  const required = fields.filter(([, field]) => isFull || field.required);
  return fc
    .record(Object.fromEntries(values), { requiredKeys: required.map(([name]) => name) })
    .filter((draft) => checkDraft(table, draft).length === 0)
    .filter(({ from, until }) => !until || from <= until)
    .filter((draft) => !isFull || Object.values(draft).every(isStoredAsIs));
}

function isStoredAsIs(value) {
  if (typeof value === "string") return value !== "" && value === value.trim();
  return !Array.isArray(value) || value.length > 0;
}
