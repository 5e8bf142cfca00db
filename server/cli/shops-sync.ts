import { Command, Option } from "commander";
import type { City } from "#server/domain/cafes/cities/cities.ts";
import { type Config, readConfig } from "#server/platform/config.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import { cityAmong } from "./cities.ts";
import { describeImport } from "./import-report.ts";
import { runTask } from "./run-task.ts";

interface Options {
  readonly city?: string;
  readonly all?: boolean;
}

export function shopsSyncCommand(): Command {
  return new Command("sync")
    .description("fetch cafés from OpenStreetMap, through the Overpass server at OVERPASS_URL")
    .addOption(new Option("--city <id>", "one city").conflicts("all"))
    .option("--all", "every city that is not hidden, one after another")
    .action(syncShops);
}

async function syncShops(options: Options): Promise<void> {
  if (!options.city && !options.all) throw new OperatorError("Give --city ID or --all.");
  const config = readConfig();
  const failed: string[] = [];

  const cities = await runTask(config, "listCities", {});
  for (const city of options.city
    ? [cityAmong(cities, options.city)]
    : cities.filter(({ isHidden }) => !isHidden)) {
    try {
      await syncCity(config, city);
    } catch (error) {
      if (!(error instanceof OperatorError) || options.city) throw error;
      console.error(`${city.name.en}: ${error.message}`);
      failed.push(city.id);
    }
  }
  if (failed.length > 0) throw new OperatorError(`Not synced: ${failed.join(", ")}.`);
}

async function syncCity(config: Config, city: City): Promise<void> {
  const { fetchCityCafes } = await import("#server/modules/cafes/import/overpass.ts");
  const reading = await fetchCityCafes(city, {
    url: config.overpassUrl,
    onProgress: (message) => console.error(message),
  });
  const outcome = await runTask(config, "importShops", {
    cityId: city.id,
    listings: reading.listings,
    isComplete: true,
  });
  console.log(describeImport(city.name.en, reading, outcome));
}
