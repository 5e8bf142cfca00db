/**
 * Reads Beanconqueror's Excel export by turning it into its JSON. The headers are in any of the app's languages,
 * and some mislead, but the order of the columns is fixed.
 */
import { Readable } from "node:stream";
import { recordOf } from "#server/domain/field-table.ts";
import { surveyDiary } from "#server/modules/diary/transfer/read/json-diary.ts";
import { scaleOf } from "#server/modules/diary/transfer/read/quantities.ts";
import type { ReadDiary, ReadOptions } from "#server/modules/diary/transfer/read/read-options.ts";
import { dateOrderOf } from "#server/modules/diary/transfer/read/sheet/calendar.ts";
import { instantOf, readMoment } from "#server/modules/diary/transfer/read/sheet/moments.ts";
import { sheetTable } from "#server/modules/diary/transfer/read/sheet/sheet-table.ts";
import { findHeaders } from "#server/platform/tables/table.ts";
import type { Sheet } from "#server/platform/tables/workbook.ts";
import { readBeanconqueror } from "./export.ts";

/** Each sheet's columns by their names in the JSON. A dash is a name, or a figure that follows from others. */
const BREW =
  "grind_size grind_weight brew_temperature - - - mill_speed mill_timer pressure_profile tools brew_temperature_time brew_time coffee_blooming_time coffee_first_drip_time brew_quantity coffee_type coffee_concentration rating note brew_beverage_quantity tds - date - - - bean method_of_preparation mill water";
const BEAN =
  "name roaster roastingDate bean_roasting_type roast_range roast roast_custom beanMix weight cost aromatics cupping_points decaffeinated url ean_article_number note rating date uuid finished";
/** These follow a bean's columns once for each of its lots. */
const LOT =
  "country region farm farmer elevation variety processing harvest_time percentage certification";
const PREPARATION = "type name style_type tools note finished date uuid";
const MILL = "name note finished date uuid";

/** Columns that hold the app's key for a choice, spelled as words. */
const KEYS = ["roast", "bean_roasting_type", "beanMix"];
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/iu;

/** The first row is the widest, and so is taken for the header. */
const FIRST_ROW = { isKnownHeader: () => true };

type Cells = readonly string[];
type Values = Record<string, string>;

/** Undefined for any other workbook. */
export async function readBeanconquerorWorkbook(
  sheets: readonly Sheet[],
  options: ReadOptions,
): Promise<ReadDiary | undefined> {
  const widths = sheets.map(({ text }) => findHeaders(text, FIRST_ROW).length);
  const [brewWidth = 0, beanWidth = 0, ...others] = widths;
  const hasLayout =
    [0, 1].includes(namesOf(BREW).length - brewWidth) &&
    beanWidth >= namesOf(BEAN).length &&
    others.join() === [PREPARATION, MILL].map((names) => namesOf(names).length).join();
  if (!hasLayout) return undefined;

  const [brewRows = [], beanRows = [], preparationRows = [], millRows = []] = sheets.map(rowsOf);
  const [brews, beans] = [named(BREW, brewRows), named(BEAN, beanRows)];
  if (!beans.every(({ uuid = "" }) => UUID.test(uuid))) return undefined;

  const dates = [...brews, ...beans].flatMap(({ date }) => date ?? []);
  const { dateOrder, isOpen } = dateOrderOf(dates, [], options);
  const record = ({ date = "", uuid, roastingDate, ...values }: Values): object => {
    const moment = readMoment(date, dateOrder);
    const seconds = moment && instantOf(moment, options.timezone).getTime() / 1000;
    return {
      ...recordOf(Object.keys(values), (name) => valueOf(name, values[name] ?? "")),
      roastingDate: roastingDate && readMoment(roastingDate, dateOrder)?.day,
      config: { uuid, unix_timestamp: seconds },
    };
  };
  const scale = (records: Values[]): number => {
    const ratings = records.map(({ rating }) => Number(rating));
    return scaleOf(
      "",
      ratings.filter((rating) => rating > 0),
    );
  };

  const json = JSON.stringify({
    SETTINGS: [{ brew_rating: scale(brews), bean_rating: scale(beans) }],
    // The sheet names a brew's water, where the JSON links to it.
    BREWS: brews.map(({ water, ...brew }) => ({ ...record(brew), water_name: water })),
    BEANS: beans.map((bean, index) => ({
      ...record(bean),
      bean_information: lotsOf(beanRows[index] ?? []),
    })),
    PREPARATION: named(PREPARATION, preparationRows).map(({ tools = "", ...one }) => ({
      ...record(one),
      tools: tools.split(",").map((name) => ({ name })),
    })),
    MILL: named(MILL, millRows).map(record),
  });
  const diary = await readBeanconqueror(await surveyDiary(() => Readable.from([json])), options);
  return {
    ...diary,
    reading: { dateOrder: isOpen ? dateOrder : undefined, columns: [] },
    // The workbook knows less of a bean than the JSON, so it must not amend what that brought.
    async *bags() {
      for await (const bag of diary.bags()) yield { ...bag, former: undefined };
    },
  };
}

function namesOf(names: string): string[] {
  return names.split(" ");
}

function rowsOf({ text }: Sheet): Cells[] {
  const hasRows = text.trimEnd().split("\n", 3).length > 2;
  return hasRows ? sheetTable(text, FIRST_ROW).rows.map(({ cells }) => cells) : [];
}

function named(names: string, rows: readonly Cells[]): Values[] {
  return rows.map((cells) =>
    Object.fromEntries(
      namesOf(names).flatMap((name, index) =>
        name !== "-" && cells[index] ? [[name, cells[index]]] : [],
      ),
    ),
  );
}

function lotsOf(cells: Cells): Values[] {
  const [start, width] = [namesOf(BEAN).length, namesOf(LOT).length];
  const count = Math.max(0, Math.ceil((cells.length - start) / width));
  const lots = Array.from({ length: count }, (_, lot) => cells.slice(start + lot * width));
  return named(LOT, lots);
}

function valueOf(name: string, cell: string): string | boolean | number {
  if (cell === "TRUE" || cell === "FALSE") return cell === "TRUE";
  if (cell === "0") return 0;
  return KEYS.includes(name)
    ? cell.toUpperCase().replaceAll("+", " PLUS").replace(/[ -]+/gu, "_")
    : cell;
}
