/** Works out which of a list's columns holds what. */
import {
  LIST_FIELDS,
  type ListField,
  REPEATABLE_FIELDS,
} from "#server/domain/cafes/list-fields.ts";
import type { ColumnChoice } from "#server/domain/imports.ts";
import { wordKey } from "#server/domain/search-text.ts";
import {
  type GuessedColumn,
  type Placement,
  placeChosen,
  placeGuessed,
  whatItHas,
} from "#server/platform/tables/mapping.ts";
import { listSome, quote } from "#server/platform/tables/quoting.ts";
import type { Dataset } from "./datasets/dataset.ts";
import { holdsKinds } from "./kinds.ts";
import { parseDegrees, parsePoint } from "./position.ts";
import { ShopFileError } from "./shop-file-error.ts";
import { guesser } from "./vocabulary.ts";

export type Column = GuessedColumn<ListField>;
export type Placed = readonly Placement<ListField, Column>[];

const POSITION_FIELDS: readonly (ListField | null)[] = ["latitude", "longitude", "coordinates"];
/** About 100 meters. */
const AGREEMENT_DEGREES = 0.001;

/** OpenStreetMap's keys need no guessing, which would only mistake `shop` or `title` for a name. */
export function columnsOf({ headers, entries }: Dataset, usesOsmKeys: boolean): Column[] {
  const byHeader = new Map(headers.map((header): [string, string[]] => [header, []]));
  for (const { values } of entries) {
    for (const [header, value] of values) byHeader.get(header)?.push(value);
  }
  return [...byHeader].map(([header, values]) => {
    const guesses = usesOsmKeys || values.length === 0 ? [] : guessesFor(header, values);
    return { header, values, guesses };
  });
}

/** A nested key, such as `fields.date`, may say it all in its last part, though less surely. Least sure are values alone. */
function guessesFor(header: string, values: readonly string[]): Column["guesses"] {
  const whole = guesser.guess(header, values);
  if (whole.length > 0) return whole;
  const last = guesser.guess(header.slice(header.lastIndexOf(".") + 1), values);
  if (last.length === 0 && holdsKinds(values)) return [{ field: "category", score: 1 }];
  return last.map(({ field, score }) => ({ field, score: score / 2 }));
}

/** The person's choices, and for every other field its likeliest column. */
export function placeColumns(
  dataset: Dataset,
  columns: readonly Column[],
  choices: readonly ColumnChoice[],
): Placed {
  const chosen = placeChosen(columns, choices, LIST_FIELDS).map((one, index, all) => {
    const isReplaced = all.slice(index + 1).some(({ field }) => field === one.field);
    return isReplaced && !REPEATABLE_FIELDS.some((field) => field === one.field)
      ? { ...one, field: null }
      : one;
  });
  const fullestFirst = columns.toSorted((a, b) => b.values.length - a.values.length);
  const all = placeGuessed(fullestFirst, chosen);
  const unneeded = unneededPositionFields(dataset, all);
  const placed = all.filter(({ field, score }) => !score || !unneeded.includes(field));

  // "Address 1" brings "Address 2" along.
  const address = placed.find(({ field, score }) => field === "address" && score);
  const stem = ({ header }: Column): string => wordKey(header).replace(/\d+$/u, "");
  const lines = columns.filter(
    (column) =>
      address &&
      stem(column) === stem(address.column) &&
      /\d$/u.test(column.header) &&
      column.values.length > 0 &&
      !placed.some((one) => one.column === column),
  );
  const withLines = [
    ...placed,
    ...lines.map((column) => ({ ...address, field: "address" as const, column })),
  ];
  return withLines.sort((a, b) => columns.indexOf(a.column) - columns.indexOf(b.column));
}

export function headerOf(placed: Placed, field: ListField): string | undefined {
  return placed.find((one) => one.field === field)?.column.header;
}

/** The person's choice comes first, then geometry, then latitude and longitude, then a pair. */
function unneededPositionFields(dataset: Dataset, placed: Placed): readonly (ListField | null)[] {
  const isChosen = (field: ListField): boolean =>
    placed.some((one) => one.field === field && !one.score);
  if (isChosen("latitude") || isChosen("longitude")) return ["coordinates"];
  if (isChosen("coordinates") || hasGeometry(dataset)) return POSITION_FIELDS;
  if (headerOf(placed, "coordinates") === undefined) return [];
  // X and Y are often projected, so they yield to a column of points.
  const hasDegrees = (["latitude", "longitude"] as const).every(
    (field) => !/^(?:.*\W)?[xy](?:\W.*)?$|ing$/iu.test(headerOf(placed, field) ?? "x"),
  );
  return hasDegrees ? ["coordinates"] : ["latitude", "longitude"];
}

export function hasGeometry({ entries }: Dataset): boolean {
  return entries.some(({ point }) => point !== undefined);
}

/** Throws where the person must choose. Gives a note of each lesser choice that we made. */
export function checkColumns(
  dataset: Dataset,
  columns: readonly Column[],
  placed: Placed,
): string[] {
  const unplaced = columns.filter((column) => !placed.some((one) => one.column === column));
  const notes = placed.flatMap(({ field, column, score }) => {
    const rivals = unplaced.filter(
      (other) => score && other.guesses[0]?.field === field && differ(dataset, column, other),
    );
    const tie = rivals.find(({ guesses }) => guesses[0]?.score === score);
    if (tie && (field?.startsWith("name") || POSITION_FIELDS.includes(field))) {
      throw new ShopFileError(
        "AMBIGUOUS_COLUMNS",
        `Both ${quote(column.header)} and ${quote(tie.header)} could be the ${field}. Choose with --column ${field}=HEADER.`,
        [column.header, tie.header],
      );
    }
    const passedOver = listSome(rivals.map(({ header }) => quote(header)));
    return passedOver && `For the ${field}, ${quote(column.header)} was chosen over ${passedOver}.`;
  });
  checkEssentials(dataset, columns, placed);
  checkAgreement(dataset, unplaced, placed);
  return notes.filter(Boolean);
}

function checkEssentials(dataset: Dataset, columns: readonly Column[], placed: Placed): void {
  if (!placed.some(({ field }) => field?.startsWith("name"))) {
    const empty = columns.find(
      ({ header, values }) => values.length === 0 && guesser.guess(header)[0]?.field === "name",
    );
    const problem = empty
      ? `The column ${quote(empty.header)} is empty`
      : "No column holds the cafés’ names";
    throw new ShopFileError(
      "NO_NAME_COLUMN",
      `${problem}. ${whatItHas(columns)}. Choose with --column name=HEADER.`,
      dataset.headers,
    );
  }
  const missing = (["latitude", "longitude"] as const).filter((field) => !headerOf(placed, field));
  if (missing.length === 0 || headerOf(placed, "coordinates")) return;
  if (missing.length === 2 && hasGeometry(dataset)) return;
  const flags = missing.map((field) => `--column ${field}=HEADER`).join(" ");
  throw new ShopFileError(
    "NO_POSITION_COLUMN",
    `No column holds the ${missing.join(" and ")}. ${whatItHas(columns)}. Choose with ${flags}, or --column coordinates=HEADER for both in one. An address alone cannot place a café.`,
    dataset.headers,
  );
}

/** A file that places most rows twice, far apart, leaves no way to know which place is meant. */
function checkAgreement({ entries }: Dataset, unplaced: readonly Column[], placed: Placed): void {
  const header = placed.find(({ field, score }) => field === "latitude" && score)?.column.header;
  const pair = unplaced.find(({ guesses }) => guesses[0]?.field === "coordinates")?.header;
  if (header === undefined || pair === undefined) return;
  const agreements = entries.flatMap(({ values }) => {
    const point = parsePoint(values.get(pair) ?? "");
    const latitude = parseDegrees(values.get(header) ?? "");
    if (point === undefined || latitude === undefined) return [];
    return [point.latitude, point.longitude].some(
      (degrees) => Math.abs(degrees - latitude) < AGREEMENT_DEGREES,
    );
  });
  if (agreements.filter(Boolean).length >= agreements.length / 2) return;
  throw new ShopFileError(
    "AMBIGUOUS_COLUMNS",
    `${quote(header)} and ${quote(pair)} give different places. Choose with --column latitude=HEADER or --column coordinates=HEADER.`,
    [header, pair],
  );
}

function differ({ entries }: Dataset, one: Column, other: Column): boolean {
  return entries.some(({ values }) => values.get(one.header) !== values.get(other.header));
}
