import { Command, InvalidArgumentError } from "commander";
import type { City } from "#server/domain/cafes/cities/cities.ts";
import {
  CITY_ID_MAX_LENGTH,
  checkBox,
  isCityId,
  LARGEST_BOX_DEGREES,
} from "#server/domain/cafes/cities/city-details.ts";
import { countryName, isCountryCode } from "#server/domain/cafes/cities/countries.ts";
import type { Box } from "#server/domain/cafes/geo.ts";
import { readConfig } from "#server/platform/config.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import { runTask } from "./run-task.ts";

interface AddOptions {
  readonly country: string;
  readonly id?: string;
  readonly box?: Box;
  readonly hidden?: boolean;
}

export function citiesCommand(): Command {
  const cities = new Command("cities").description("choose the cities that have a café map");
  cities
    .command("add")
    .description("add a city, with no network: its center, time zone and holidays are looked up")
    .argument("<name>", "its name, such as Salzburg")
    .requiredOption("--country <code>", "its country's two letters, such as AT", parseCountry)
    .option("--id <id>", "its permanent id (default: the name in kebab case)", parseId)
    .option("--box <W,S,E,N>", "its area, in degrees (default: from its population)", parseBox)
    .option("--hidden", "keep it from readers for now")
    .action(add);
  cities.command("list").description("list the cities, hidden ones too").action(list);
  cities
    .command("hide")
    .description("take a city off the site, and keep its cafés")
    .argument("<id>", "the city")
    .action((id: string) => setHidden(id, true));
  cities
    .command("show")
    .description("show a hidden city")
    .argument("<id>", "the city")
    .action((id: string) => setHidden(id, false));
  return cities;
}

/** For a command's `--city`. */
export function cityAmong(cities: readonly City[], id: string): City {
  const city = cities.find((one) => one.id === id);
  if (city) return city;
  const ids = cities.map((one) => one.id).join(", ");
  throw new OperatorError(
    `There is no city ${id}. The cities are ${ids}. Add one with: beanbelt cities add NAME --country CODE`,
  );
}

function parseCountry(text: string): string {
  const code = text.toUpperCase();
  if (!isCountryCode(code))
    throw new InvalidArgumentError("Give an ISO 3166 code, such as AT or GB.");
  return code;
}

function parseId(id: string): string {
  if (isCityId(id)) return id;
  throw new InvalidArgumentError(
    `Use up to ${CITY_ID_MAX_LENGTH} small letters, digits and hyphens, and no code of the site's languages.`,
  );
}

function parseBox(text: string): Box {
  const [west = NaN, south = NaN, east = NaN, north = NaN, ...more] = text
    .split(",")
    .map((part) => (part.trim() ? Number(part) : NaN));
  const box = [west, south, east, north] as const;
  if (more.length === 0 && !checkBox(box)) return box;
  throw new InvalidArgumentError(
    `Write west, south, east and north, as in --box=12.9,47.7,13.2,47.9. A side may be ${LARGEST_BOX_DEGREES} degrees at most.`,
  );
}

async function add(name: string, { country, hidden, ...options }: AddOptions): Promise<void> {
  const city = await runTask(readConfig(), "addCity", {
    ...options,
    name,
    countryCode: country,
    isHidden: hidden,
  });
  const { id, countryCode, coordinates, holidayRegion } = city;
  console.log(
    [
      `Added ${city.name.en}, ${countryName(countryCode, "en")}, at /map/${id}${hidden ? " (hidden)" : ""}.`,
      `  Center     ${coordinates.latitude}, ${coordinates.longitude}`,
      `  Box        ${city.box.join(",")}`,
      `  Time zone  ${city.timezone}`,
      `  Holidays   ${[countryCode, holidayRegion].filter(Boolean).join("-")}`,
      `  Language   ${city.language}`,
      `Adjust these in /admin. Fill its map with: beanbelt shops sync --city ${id}`,
    ].join("\n"),
  );
}

async function list(): Promise<void> {
  const cities = await runTask(readConfig(), "listCities", {});
  const width = Math.max(...cities.map(({ id }) => id.length));
  for (const { id, name, countryCode, shopCount, isHidden } of cities) {
    console.log(
      `${id.padEnd(width)}  ${countryCode}  ${String(shopCount).padStart(6)} cafés  ${name.en}${isHidden ? " (hidden)" : ""}`,
    );
  }
}

async function setHidden(id: string, isHidden: boolean): Promise<void> {
  const { name } = await runTask(readConfig(), "setCityHidden", { id, isHidden });
  console.log(`${name.en} is ${isHidden ? "hidden" : "shown"}.`);
}
