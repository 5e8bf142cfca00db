import type { DateOrder } from "#server/domain/date-order.ts";
import { type DiaryMethod, ENTRY_RANGES } from "#server/domain/diary/entry.ts";
import { checkNumber } from "#server/domain/diary/fields.ts";
import type { SkippedEntry } from "#server/domain/diary/files.ts";
import type { Range } from "#server/domain/school/recipes.ts";
import { tidy } from "#server/domain/validation.ts";
import type { MemberSettings } from "#server/modules/diary/transfer/settings.ts";
import type { TableRow } from "#server/platform/tables/table.ts";
import { unguarded } from "#server/platform/tables/write.ts";
import { type Column, type Columns, isBlank } from "./columns.ts";
import type { Field } from "./headers.ts";
import {
  contentKey,
  type IncomingBag,
  type IncomingEntry,
  isKey,
  joined,
  PLAIN_TITLE,
  starsOf,
  type Warning,
  warning,
} from "./incoming.ts";
import { instantOf, type Moment, readClock, readMoment, readOffset } from "./moments.ts";
import { readCelsius, readGrams, readRatio, readScore, readSeconds } from "./quantities.ts";
import { flavorsAmong, grindNamed, listed, methodIn, tasteNamed } from "./words.ts";

export interface Sheet extends MemberSettings {
  readonly columns: Columns;
  readonly dateOrder: DateOrder;
  /** Of the ratings that do not state theirs. */
  readonly scale: number;
  readonly keyByContent: typeof contentKey;
}

/** No date or quantity is longer, and patterns are quick on so little. */
const LONGEST_VALUE = 100;

const SUM = /^((grand |sub)?totals?|sum|average|moyenne|合計|總計|平均)\s?:?$/iu;

interface Cells {
  readonly text: (field: Field) => string | undefined;
  /** A cell that cannot be read earns a warning, and is kept for the notes. */
  readonly value: <Value>(
    field: Field,
    read: (cell: string, column: Column) => Value | undefined,
  ) => Value | undefined;
  readonly keep: (field: Field, words: readonly string[]) => void;
  readonly warnings: Warning[];
  /** What has no field of its own, as lines for the notes. */
  readonly kept: string[];
  /** The cells of columns that we do not know, in an order that moving a column keeps. */
  readonly unknown: readonly string[];
}

function cellsOf({ cells }: TableRow, { known, others }: Columns): Cells {
  const warnings: Warning[] = [];
  const kept = others.flatMap(({ index, header }) => {
    const cell = cells[index] ?? "";
    return isBlank(cell) ? [] : `${header}: ${cell}`;
  });

  function text(field: Field): string | undefined {
    const cell = tidy(cells[known[field]?.index ?? -1]);
    // In our own export a dash is what the member wrote, and an apostrophe is our guard.
    if (known.id) return unguarded(cell) || undefined;
    return isBlank(cell) ? undefined : cell;
  }

  function keep(field: Field, words: readonly string[]): void {
    if (words.length > 0) kept.push(`${known[field]?.header ?? field}: ${words.join(", ")}`);
  }

  return {
    text,
    keep,
    warnings,
    kept,
    unknown: kept.toSorted(),
    value(field, read) {
      const [column, cell] = [known[field], text(field)];
      if (!column || cell === undefined) return undefined;
      const value = cell.length > LONGEST_VALUE ? undefined : read(cell, column);
      if (value === undefined) {
        warnings.push(warning("INVALID_VALUE", column.header, cell));
        keep(field, [cell]);
      }
      return value;
    },
  };
}

export function readRow(
  tableRow: TableRow,
  sheet: Sheet,
): (IncomingEntry & { bag?: IncomingBag }) | SkippedEntry {
  const { row } = tableRow;
  const cells = cellsOf(tableRow, sheet.columns);
  const { text, warnings } = cells;
  const moment = momentOf(cells, sheet);
  if (!moment && SUM.test(tableRow.cells.find(Boolean) ?? "")) return { row, reason: "TOTAL_ROW" };
  if (!moment && text("date") !== undefined) return { row, reason: "INVALID_DATE" };

  const methodId = cells.value("methodKey", methodIn) ?? methodIn(text("method") ?? "");
  const score = cells.value("rating", (cell, column) => {
    const { value = NaN, scale = sheet.scale } = readScore(cell, column) ?? {};
    return value >= 0 && value <= scale ? { value, scale } : undefined;
  });
  const rated = score?.value ? score : undefined;
  const facts = {
    title: text("title"),
    coffeeType: text("coffee"),
    brewingMethod: text("method"),
    location: text("location") ?? text("shop"),
    notes: text("notes"),
    ...recipeOf(cells, methodId),
  };
  const tasting = tastingOf(cells);
  const bag = bagOf(cells, row, sheet);

  const isBrew = moment && (rated !== undefined || Object.values(facts).some(Boolean));
  const title =
    facts.title ??
    facts.coffeeType ??
    bag?.draft.name ??
    facts.brewingMethod ??
    facts.location ??
    (isBrew ? PLAIN_TITLE[sheet.locale] : undefined);
  const dateColumn = sheet.columns.known.date;
  if (!moment) warnings.push(warning("NO_DATE", dateColumn?.header ?? "", ""));

  const id = text("id");
  // Made of what the row says, not of what is made of it, so a change of zone or language keeps it.
  const content = {
    ...facts,
    ...moment,
    clock: moment?.clock?.seconds,
    score: rated?.value,
    taste: text("taste"),
    flavors: text("flavors"),
    unknown: joined(cells.unknown, "\n"),
  };
  return {
    row,
    key: isKey(id) ? id : sheet.keyByContent({ ...content, bag: bag?.key }),
    draft: {
      ...facts,
      ...tasting,
      title,
      methodId,
      brewedAt: moment && instantOf(moment, sheet.timezone),
      rating: rated && starsOf(rated),
      notes: joined([facts.notes, ...cells.kept], "\n"),
    },
    importedRating: rated && (rated.scale !== 5 || !Number.isInteger(rated.value)) ? rated : null,
    bag,
    bagKey: bag?.key,
    absentPhotos: text("photos")?.split(",").length,
    warnings,
  };
}

function momentOf({ value }: Cells, { dateOrder }: Sheet): Moment | undefined {
  const moment = value("date", (cell) => readMoment(cell, dateOrder));
  const clock = value("clock", readClock) ?? moment?.clock;
  const offset = clock?.offset ?? value("zone", readOffset);
  return moment && { day: moment.day, clock: clock && { ...clock, offset } };
}

type Quantity = "doseGrams" | "waterGrams" | "yieldGrams" | "celsius" | "seconds";

function recipeOf(
  { text, value }: Cells,
  method: DiaryMethod | undefined,
): Partial<Record<Quantity, number> & Record<"grindId" | "grinderSetting", string>> {
  function quantity(
    field: Field,
    range: Range,
    read: (cell: string, column: Column) => number | undefined,
  ): number | undefined {
    return value(field, (cell, column) => {
      const number = read(cell, column);
      return checkNumber(number, range) ? undefined : number;
    });
  }

  const doseGrams = quantity("dose", ENTRY_RANGES.doseGrams, readGrams);
  const liquids = {
    waterGrams: quantity("water", ENTRY_RANGES.waterGrams, readGrams),
    yieldGrams: quantity("yield", ENTRY_RANGES.yieldGrams, readGrams),
  };
  if (doseGrams && !liquids.waterGrams && !liquids.yieldGrams) {
    const ratio = quantity("ratio", [1, 30], readRatio);
    const liquid = method === "espresso" ? "yieldGrams" : "waterGrams";
    liquids[liquid] = ratio && Math.round(doseGrams * ratio * 10) / 10;
  }
  const grindId = grindNamed(text("grind") ?? "");
  return {
    doseGrams,
    ...liquids,
    celsius: quantity("temperature", ENTRY_RANGES.celsius, readCelsius),
    seconds: quantity("duration", ENTRY_RANGES.seconds, (cell, column) =>
      readSeconds(cell, column, method),
    ),
    grindId,
    grinderSetting: joined([grindId ? undefined : text("grind"), text("setting")], " · "),
  };
}

function tastingOf({ text, keep }: Cells): { flavorIds: string[]; tasteIds: string[] } {
  const tastes = listed(text("taste") ?? "");
  const flavors = flavorsAmong(listed(text("flavors") ?? ""));
  const rest = flavorsAmong(tastes.filter((word) => !tasteNamed(word)));
  keep("flavors", flavors.others);
  keep("taste", rest.others);
  return {
    flavorIds: [...flavors.ids, ...rest.ids],
    tasteIds: tastes.flatMap((word) => tasteNamed(word) ?? []),
  };
}

/** A row has a bag when it names one, or says something that only a bag can hold. */
function bagOf({ text, value }: Cells, row: number, sheet: Sheet): IncomingBag | undefined {
  const facts = {
    roaster: text("roaster"),
    origin: text("origin"),
    varietal: text("varietal"),
    process: text("process"),
    roastDate: value("roastDate", (cell) => readMoment(cell, sheet.dateOrder)?.day),
  };
  if (!text("bag") && !Object.values(facts).some(Boolean)) return undefined;
  const name = text("bag") ?? text("coffee") ?? text("title") ?? facts.origin ?? facts.roaster;
  const id = text("bagId");
  return {
    row,
    key: isKey(id) ? id : contentKey({ name, ...facts }),
    draft: { ...facts, name: name ?? PLAIN_TITLE[sheet.locale] },
    warnings: [],
  };
}
