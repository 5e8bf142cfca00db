import { Command, InvalidArgumentError, Option } from "commander";
import { z } from "zod";
import { BRAND_IDS, type BrandId } from "#server/domain/cafes/brands/brands.ts";
import type { ColumnChoice, ImportChoices } from "#server/domain/imports.ts";
import { readConfig } from "#server/platform/config.ts";
import { parseColumnChoice } from "#server/platform/tables/choices.ts";
import { cityAmong } from "./cities.ts";
import { describeImport, describeReading } from "./import-report.ts";
import { runTask } from "./run-task.ts";

interface Options extends Omit<ImportChoices, "columns"> {
  readonly city: string;
  readonly brand?: BrandId;
  readonly column?: ColumnChoice[];
  readonly date?: string;
  readonly dryRun?: boolean;
  readonly json?: boolean;
}

export function shopsImportCommand(): Command {
  return new Command("import")
    .description("add and update a city's cafés from a CSV, .xlsx, JSON, GeoJSON, KML or GPX file")
    .argument("<file>", "the file to read")
    .requiredOption("--city <id>", "the city, as `beanbelt cities list` has it")
    .addOption(new Option("--brand <id>", "the brand of every shop in the file").choices(BRAND_IDS))
    .option(
      "--column <field=header>",
      "which column holds a field, or =HEADER for none; may be repeated",
      addColumn,
    )
    .option("--include <value>", "a category or status that counts; may be repeated", addValue)
    .option("--exclude <value>", "a category or status that does not; may be repeated", addValue)
    .option("--sheet <name>", "the workbook's sheet (default: the likeliest)")
    .option("--encoding <name>", "the file's encoding, such as Shift_JIS (default: detected)")
    .option("--date <day>", "when the list was current, for rows that do not say", checkDay)
    .addOption(new Option("--date-order <order>", "how to read 01/02/2024").choices(["DMY", "MDY"]))
    .option("--forget", "set aside what was chosen for the last file with these headers")
    .option("--dry-run", "say what would change, and change nothing")
    .option("--json", "print the outcome as JSON")
    .action(importShops);
}

function addColumn(text: string, columns: ColumnChoice[] = []): ColumnChoice[] {
  const choice = parseColumnChoice(text);
  if (!choice) throw new InvalidArgumentError('Write it as in name="Nom du café".');
  return [...columns, choice];
}

function addValue(value: string, values: string[] = []): string[] {
  return [...values, value];
}

function checkDay(day: string): string {
  if (z.iso.date().safeParse(day).success) return day;
  throw new InvalidArgumentError("Write it as in 2016-03-07.");
}

async function importShops(file: string, options: Options): Promise<void> {
  const { city: cityId, brand: brandId, column: columns, dryRun, json, ...choices } = options;
  const config = readConfig();
  const { cities, memories } = await runTask(config, "prepareShopImport", {});
  const city = cityAmong(cities, cityId);
  const { readShopFile } = await import("#server/modules/cafes/import/read/shop-file.ts");
  const { sampleOf } = await import("#server/modules/cafes/import/report.ts");
  const read = await readShopFile(file, { ...choices, city, cities, brandId, columns, memories });
  const { listings, memory, reading, notes } = read;
  const outcome = await runTask(config, "importShops", {
    cityId: city.id,
    listings,
    dryRun,
    memory,
  });
  const sample = sampleOf(listings);

  if (json) {
    const { added, updated, unchanged, changes, passedOver } = outcome;
    const skipped = read.skipped.map(({ row, reason }) => ({ row, reason }));
    const counts = { added, updated, unchanged, skipped, notes };
    console.log(JSON.stringify({ ...counts, changes, passedOver, ...reading, sample }));
  } else if (dryRun) {
    console.log(describeImport(`${city.name.en} (dry run, nothing changed)`, read, outcome));
    console.log(describeReading(reading, sample));
  } else {
    console.log(describeImport(city.name.en, read, outcome));
  }
}
