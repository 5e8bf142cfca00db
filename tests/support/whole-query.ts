/** Queries that are made from the schema, so that a new field is read without being listed. */
import { readFileSync } from "node:fs";
import {
  buildSchema,
  getNamedType,
  getNullableType,
  isLeafType,
  isListType,
  isNonNullType,
  isObjectType,
} from "graphql";

const schema = buildSchema(readFileSync("schema.graphql", "utf8"));

/** One repeats `nodes`, and the other needs one of two optional arguments. */
const SKIPPED = new Set(["edges", "helpfulCommentIds"]);

const isPaging = (type) => type.name.endsWith("Connection");

/** Every field that needs no argument, through `hops` objects. No field is met twice on a path. */
function selectionOf(type, hops: number, path: string[] = []): string {
  const fields = Object.values(type.getFields()).flatMap((field) => {
    const [name, target] = [`${type.name}.${field.name}`, getNamedType(field.type)];
    if (field.args.some((arg) => isNonNullType(arg.type)) || SKIPPED.has(field.name)) return [];
    if (isLeafType(target)) return field.name;
    const left = isPaging(type) ? hops : hops - 1;
    if (!isObjectType(target) || left < 0 || path.includes(name)) return [];
    const page = field.args.some((arg) => arg.name === "first") ? "(first: 8)" : "";
    return `${field.name}${page} ${selectionOf(target, left, [...path, name])}`;
  });
  return `{ __typename ${fields.join(" ")} }`;
}

/** That selection, of the type with this name. */
export function wholeSelection(typeName: string, hops: number): string {
  return selectionOf(schema.getType(typeName), hops);
}

/** A query for each field of `Query`, and for each of the values that its argument is given. */
export function wholeQueries(hops: number, valuesOf: Record<string, string[]>): string[] {
  return Object.values(schema.getQueryType().getFields()).flatMap(({ name, args, type }) => {
    const [needed] = args.filter((arg) => isNonNullType(arg.type));
    const page = args.some((arg) => arg.name === "first") ? "first: 8" : "";
    const values = needed ? (valuesOf[`${name}.${needed.name}`] ?? valuesOf[needed.name]) : [""];
    if (!values) throw new Error(`Give Query.${name} values for its ${needed.name}.`);
    // A list without pages would be refused as too costly. Other queries reach its type.
    const selection = selectionOf(getNamedType(type), isListType(getNullableType(type)) ? 0 : hops);
    return values.map((value) => {
      const given = `${needed ? `${needed.name}: ${value}` : ""} ${page}`.trim();
      return `{ ${name}${given && `(${given})`} ${selection} }`;
    });
  });
}
