import { Command, InvalidArgumentError, Option } from "commander";
import { BRAND_IDS, type BrandId } from "#server/domain/cafes/brands.ts";
import { readConfig } from "#server/platform/config.ts";
import { cityAmong } from "./cities.ts";
import { describeImport } from "./import-report.ts";
import { runTask } from "./run-task.ts";

interface Options {
  readonly city: string;
  readonly brand?: BrandId;
  readonly column?: Record<string, string>;
  readonly encoding?: string;
  readonly dryRun?: boolean;
  readonly json?: boolean;
}

export function shopsImportCommand(): Command {
  return new Command("import")
    .description("add and update a city's cafés from a GeoJSON, Overpass JSON, JSON or CSV file")
    .argument("<file>", "the file to read")
    .requiredOption("--city <id>", "the city, as `beanbelt cities list` has it")
    .addOption(new Option("--brand <id>", "the brand of every shop in the file").choices(BRAND_IDS))
    .option("--column <field=header>", "which column holds a field; may be repeated", addColumn)
    .option("--encoding <name>", "the file's encoding, such as Shift_JIS (default: detected)")
    .option("--dry-run", "say what would change, and change nothing")
    .option("--json", "print the outcome as JSON")
    .action(importShops);
}

function addColumn(mapping: string, columns: Options["column"]): Options["column"] {
  const [, field, header] = /^([^=]+)=(.+)$/s.exec(mapping) ?? [];
  if (!field || !header) throw new InvalidArgumentError('Write it as in name="Nom du café".');
  return { ...columns, [field]: header };
}

async function importShops(file: string, options: Options): Promise<void> {
  const config = readConfig();
  const cities = await runTask(config, "listCities", {});
  const city = cityAmong(cities, options.city);
  const { readShopFile } = await import("#server/modules/cafes/import/read/shop-file.ts");
  const reading = await readShopFile(file, {
    city,
    cities,
    brandId: options.brand,
    columns: options.column,
    encoding: options.encoding,
  });
  const outcome = await runTask(config, "importShops", {
    cityId: city.id,
    listings: reading.listings,
    dryRun: options.dryRun,
  });

  if (options.json) {
    const { added, updated, unchanged, importId, changes, passedOver } = outcome;
    const skipped = reading.skipped.map(({ row, reason }) => ({ row, reason }));
    console.log(
      JSON.stringify({
        added,
        updated,
        unchanged,
        skipped,
        notes: reading.notes,
        importId,
        changes,
        passedOver,
      }),
    );
  } else {
    const title = options.dryRun ? `${city.name.en} (dry run, nothing changed)` : city.name.en;
    console.log(describeImport(title, reading, outcome));
  }
}
