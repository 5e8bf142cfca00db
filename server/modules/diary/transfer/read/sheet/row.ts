import type { DateOrder } from "#server/domain/date-order.ts";
import { ENTRY_FIELDS } from "#server/domain/diary/entry.ts";
import { checkNumber } from "#server/domain/diary/fields.ts";
import type { SkippedEntry } from "#server/domain/diary/files.ts";
import type { GearDraft, GearKind } from "#server/domain/diary/gear.ts";
import { fieldNames, recordOf } from "#server/domain/field-table.ts";
import { tenths } from "#server/domain/rounding.ts";
import type { Range, Method } from "#server/domain/school/recipes.ts";
import { wordKey } from "#server/domain/search-text.ts";
import type { MemberSettings } from "#server/modules/diary/entries/settings.ts";
import {
  type ENTRY_VALUE_FIELDS,
  SHEET_BAG_FIELDS,
} from "#server/modules/diary/transfer/format.ts";
import type { TableRow } from "#server/platform/tables/table.ts";
import {
  type EveryField,
  type Incoming,
  type IncomingBag,
  type IncomingEntry,
  joined,
  PLAIN_TITLE,
  starsOf,
  warning,
} from "#server/modules/diary/transfer/read/incoming.ts";
import { contentKey, isKey } from "#server/modules/diary/transfer/read/keys.ts";
import {
  readQuantity,
  readRatio,
  readScore,
} from "#server/modules/diary/transfer/read/quantities.ts";
import {
  firstGrindNamed,
  flavorsAmong,
  grindNamed,
  listed,
  methodIn,
  tasteNamed,
} from "#server/modules/diary/transfer/read/words.ts";
import type { Cells } from "./cells.ts";
import { type Columns, isBlank } from "./columns.ts";
import { instantOf, type Moment, readClock, readMoment, readOffset } from "./moments.ts";
import type { Meaning } from "./vocabulary.ts";

export interface Sheet extends MemberSettings {
  readonly columns: Columns;
  readonly cellsOf: (row: TableRow) => Cells;
  readonly dateOrder: DateOrder;
  /** Of the ratings that do not state theirs. */
  readonly scale: number;
  readonly keyOf: (cells: readonly string[]) => string;
  /** Present for reading as the first release did, which let some cells go and had other keys. */
  readonly firstKeyOf?: typeof contentKey;
}

const TEXTS = fieldNames(ENTRY_FIELDS, { kind: "text" });
const NUMBERS = fieldNames(ENTRY_FIELDS, { kind: "number" });

const SUM = /^((grand |sub)?totals?|sum|average|moyenne|合計|總計|平均)\s?:?$/iu;

/** What a row's brew was made with, and on which day. */
export interface Use {
  readonly bag?: IncomingBag | undefined;
  readonly gear?: readonly Incoming<GearDraft>[];
  readonly day?: string | undefined;
}

export function readUse(tableRow: TableRow, sheet: Sheet): Use {
  const cells = sheet.cellsOf(tableRow);
  const moment = momentOf(cells, sheet);
  if (!moment && whySkipped(tableRow, cells)) return {};
  const { row } = tableRow;
  const gear = [gearOf(cells, row, "GRINDER"), gearOf(cells, row, "BREWER")];
  return {
    bag: bagOf(cells, row, sheet),
    gear: gear.filter((one) => one !== undefined),
    day: moment?.day,
  };
}

export function isTotal({ cells }: TableRow): boolean {
  return SUM.test(cells.find(Boolean) ?? "");
}

/** For a row with no date that can be read. */
function whySkipped(tableRow: TableRow, { text }: Cells): SkippedEntry | undefined {
  const { row } = tableRow;
  if (isTotal(tableRow)) return { row, reason: "TOTAL_ROW" };
  return text("brewedAt") === undefined ? undefined : { row, reason: "INVALID_DATE" };
}

export function readRow(tableRow: TableRow, sheet: Sheet): IncomingEntry | SkippedEntry {
  const { row } = tableRow;
  const cells = sheet.cellsOf(tableRow);
  const { text, warnings } = cells;
  const moment = momentOf(cells, sheet);
  const skipped = moment ? undefined : whySkipped(tableRow, cells);
  if (skipped) return skipped;

  const methodId =
    cells.value("methodId", methodIn) ?? methodIn(text("brewingMethod") ?? text("brewerId") ?? "");
  const score = cells.value("rating", (cell, column) => {
    const { value = NaN, scale = sheet.scale } = readScore(cell, column) ?? {};
    return value >= 0 && value <= scale ? { value, scale } : undefined;
  });
  const rated = score?.value ? score : undefined;
  const grindId = (sheet.firstKeyOf ? firstGrindNamed : grindNamed)(text("grindId") ?? "");
  const { numbers, usesRatio } = numbersOf(cells, methodId);
  const facts = {
    ...recordOf(TEXTS, text),
    ...numbers,
    location: text("location") ?? text("shopId"),
    grindId,
    grinderSetting: joined([grindId ? undefined : text("grindId"), text("grinderSetting")], " · "),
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
  const dateColumn = sheet.columns.known.brewedAt;
  if (!moment) warnings.push(warning("NO_DATE", dateColumn?.header ?? "", ""));

  if (!sheet.firstKeyOf) {
    const shop = text("location") && text("shopId");
    // The notes in our own export come back as they were written.
    const isOurs = sheet.columns.known.id !== undefined;
    if (shop && isOurs) warnings.push(warning("NO_FIELD", "Shop", shop));
    const unused: Partial<Record<Meaning, boolean>> = {
      ratio: !usesRatio,
      shopId: shop !== undefined && !isOurs,
      clock: !moment,
      zone: !moment?.clock,
      photoIds: !isOurs,
    };
    keepUnused(cells, unused, tableRow.cells.slice(sheet.columns.all.length));
  }

  const id = text("id");
  // Made of the cells as written, so the member's time zone and language do not change it.
  const firstKey = sheet.firstKeyOf?.({
    ...facts,
    ...moment,
    clock: moment?.clock?.seconds,
    score: rated?.value,
    taste: text("tasteIds"),
    flavors: text("flavorIds"),
    unknown: joined(cells.unplaced.toSorted(), "\n"),
    bag: bag?.key,
  });
  return {
    row,
    key: isKey(id) ? id : (firstKey ?? sheet.keyOf(tableRow.cells)),
    draft: {
      ...facts,
      ...tasting,
      title,
      methodId,
      brewedAt: moment && instantOf(moment, sheet.timezone),
      rating: rated && starsOf(rated),
      notes: joined([facts.notes, ...cells.kept], "\n"),
    } satisfies EveryField<typeof ENTRY_VALUE_FIELDS>,
    importedRating: rated && (rated.scale !== 5 || !Number.isInteger(rated.value)) ? rated : null,
    bagKey: bag?.key,
    grinderKey: gearOf(cells, row, "GRINDER")?.key,
    brewerKey: gearOf(cells, row, "BREWER")?.key,
    absentPhotos: text("photoIds")?.split(",").length,
    warnings,
  };
}

/** Also keeps the cells that lie past the last header. */
function keepUnused(
  { text, keep, kept }: Cells,
  unused: Partial<Record<Meaning, boolean>>,
  beyond: readonly string[],
): void {
  for (const [meaning, isUnused] of Object.entries(unused) as [Meaning, boolean][]) {
    const cell = text(meaning);
    if (isUnused && cell !== undefined) keep(meaning, [cell]);
  }
  kept.push(...beyond.filter((cell) => !isBlank(cell)));
}

function momentOf({ value }: Cells, { dateOrder }: Sheet): Moment | undefined {
  const moment = value("brewedAt", (cell) => readMoment(cell, dateOrder));
  const clock = value("clock", readClock) ?? moment?.clock;
  const offset = clock?.offset ?? value("zone", readOffset);
  return moment && { day: moment.day, clock: clock && { ...clock, offset } };
}

function numbersOf(
  { value }: Cells,
  method: Method | undefined,
): { numbers: Record<(typeof NUMBERS)[number], number | undefined>; usesRatio: boolean } {
  const numbers = recordOf(NUMBERS, (name) => {
    const { unit, range } = ENTRY_FIELDS[name];
    // A bloom takes seconds, as an espresso does.
    const pace = name === "bloomSeconds" ? "espresso" : method;
    return value(name, (cell, column) => within(range, readQuantity(unit, cell, column, pace)));
  });
  const { doseGrams, waterGrams, yieldGrams } = numbers;
  const usesRatio = doseGrams !== undefined && !waterGrams && !yieldGrams;
  if (usesRatio) {
    const ratio = value("ratio", (cell, column) => within([1, 30], readRatio(cell, column)));
    const liquid = method === "espresso" ? "yieldGrams" : "waterGrams";
    numbers[liquid] = ratio && tenths(doseGrams * ratio);
  }
  return { numbers, usesRatio };
}

function within(range: Range, number: number | undefined): number | undefined {
  return checkNumber(number, range) ? undefined : number;
}

function tastingOf({ text, keep }: Cells): { flavorIds: string[]; tasteIds: string[] } {
  const tastes = listed(text("tasteIds") ?? "");
  const flavors = flavorsAmong(listed(text("flavorIds") ?? ""));
  const rest = flavorsAmong(tastes.filter((word) => !tasteNamed(word)));
  keep("flavorIds", flavors.others);
  keep("tasteIds", rest.others);
  return {
    flavorIds: [...flavors.ids, ...rest.ids],
    tasteIds: tastes.flatMap((word) => tasteNamed(word) ?? []),
  };
}

/** A row has a bag when it names one, or says something that only a bag can hold. */
function bagOf({ text, value }: Cells, row: number, sheet: Sheet): IncomingBag | undefined {
  const facts = recordOf(SHEET_BAG_FIELDS, (name) =>
    name === "roastDate"
      ? value(name, (cell) => readMoment(cell, sheet.dateOrder)?.day)
      : text(name === "name" ? "bagId" : name),
  );
  if (!Object.values(facts).some(Boolean)) return undefined;
  const name = facts.name ?? text("coffeeType") ?? text("title") ?? facts.origin ?? facts.roaster;
  const id = text("bagKey");
  return {
    row,
    key: isKey(id) ? id : contentKey({ ...facts, name }),
    draft: { ...facts, name: name ?? PLAIN_TITLE[sheet.locale] },
    warnings: [],
  };
}

function gearOf({ text }: Cells, row: number, kind: GearKind): Incoming<GearDraft> | undefined {
  const name = text(kind === "GRINDER" ? "grinderId" : "brewerId");
  if (name === undefined) return undefined;
  const methodId = kind === "BREWER" ? methodIn(name) : undefined;
  const key = contentKey({ kind, name: wordKey(name) });
  return { row, key, draft: { kind, name, methodId }, isKnownByName: true, warnings: [] };
}
