/**
 * Entries with their selected relations, as one JSON value. Prisma's client would take a statement
 * for each relation, and convert every value of every row several times.
 */
import { type DiaryEntry, Prisma } from "#server/platform/database/generated/client/client.ts";
import { getDatamodel } from "#server/platform/database/generated/pothos.ts";
import { columnOf } from "#server/platform/database/rows.ts";
import type { Selection } from "#server/platform/database/selection.ts";

/** Every relation that a selection can reach from an entry, and where its rows are. */
const RELATIONS: Readonly<Record<string, string>> = {
  "DiaryEntry.bag": "bags WHERE id = diary_entries.bag_id",
  "DiaryEntry.brewer": "gear WHERE id = diary_entries.brewer_id",
  "DiaryEntry.grinder": "gear WHERE id = diary_entries.grinder_id",
  "DiaryEntry.photos": "photos WHERE entry_id = diary_entries.id ORDER BY position",
  "Bag.photos": "photos WHERE bag_id = bags.id",
  "Bag.user": "users WHERE id = bags.user_id",
};

const { models } = getDatamodel().datamodel;

type Field = (typeof models)[string]["fields"][number];
type Row = Record<string, unknown>;

/** A `Selection` of any model. `true` is all of its columns. */
type Wanted = true | { select?: Record<string, Wanted>; include?: Record<string, Wanted> };

interface Column {
  readonly name: string;
  readonly sql: string;
  /** For a value that is or holds a date, which JSON has as text. */
  readonly revive?: (value: never) => unknown;
}

interface EntriesAsJson {
  /** An expression of type `text`. */
  readonly sql: Prisma.Sql;
  /** Gives the rows that Prisma would. */
  readonly parse: (json: string) => DiaryEntry[];
}

/** `clauses` are a `WHERE` that names the owner, and whatever follows it. */
export function entriesAsJson(
  selection: Selection<"DiaryEntry">,
  clauses: Prisma.Sql,
): EntriesAsJson {
  const { list, revive } = shapeOf("DiaryEntry", selection as Wanted);
  return {
    sql: Prisma.sql`to_json(ARRAY(
      SELECT found FROM (SELECT ${Prisma.raw(list)} FROM diary_entries ${clauses}) AS found))::text`,
    parse: (json) => (JSON.parse(json) as Row[]).map(revive) as DiaryEntry[],
  };
}

function shapeOf(model: string, wanted: Wanted): { list: string; revive: (row: Row) => Row } {
  const { select, include } = wanted === true ? {} : wanted;
  const columns = (models[model]?.fields ?? []).flatMap((field) => {
    const asked = (select ?? include)?.[field.name];
    if (field.kind === "object") return asked ? [relation(model, field, asked)] : [];
    return asked || !select ? [scalar(field)] : [];
  });
  return {
    list: columns.map(({ name, sql }) => `${sql} AS "${name}"`).join(),
    revive(row) {
      for (const { name, revive } of columns) {
        if (revive && row[name] !== null) row[name] = revive(row[name] as never);
      }
      return row;
    },
  };
}

function scalar({ name, type }: Field): Column {
  const revive = type === "DateTime" ? (text: string) => new Date(text) : undefined;
  return { name, sql: columnOf(name), revive };
}

function relation(model: string, { name, type, isList }: Field, wanted: Wanted): Column {
  const source = RELATIONS[`${model}.${name}`];
  if (!source) throw new Error(`${model}.${name} is not among the relations of an entry.`);
  const { list, revive } = shapeOf(type, wanted);
  const rows = `(SELECT found FROM (SELECT ${list} FROM ${source}) AS found)`;
  return isList
    ? { name, sql: `ARRAY${rows}`, revive: (all: Row[]) => all.map(revive) }
    : { name, sql: rows, revive };
}
