/** The diary as a sheet. Its headers are English in every language, so that scripts can rely on them. */
import { tzOffset } from "@date-fns/tz";
import { CSV_OPENING, type Cell, csvRows } from "#server/platform/tables/write.ts";
import type { ExportedEntry } from "./records.ts";
import type { MemberSettings } from "./settings.ts";

type Column = (entry: ExportedEntry, clock: { date: string; zone: string }) => Cell;

const COLUMNS: Readonly<Record<string, Column>> = {
  Date: (_, { date }) => date,
  Title: ({ record }) => record.title,
  Rating: ({ record }) => record.rating,
  "Coffee type": ({ record }) => record.coffeeType,
  "Brewing method": ({ record }) => record.brewingMethod,
  "Method key": ({ record }) => record.methodId,
  "Dose (g)": ({ record }) => record.doseGrams,
  "Water (g)": ({ record }) => record.waterGrams,
  "Yield (g)": ({ record }) => record.yieldGrams,
  Grind: ({ record }) => record.grindId,
  "Grinder setting": ({ record }) => record.grinderSetting,
  "Temperature (°C)": ({ record }) => record.celsius,
  "Brew time (s)": ({ record }) => record.seconds,
  Flavors: ({ record }) => record.flavorIds.join(", "),
  Taste: ({ record }) => record.tasteIds.join(", "),
  Notes: ({ record }) => record.notes,
  Location: ({ record }) => record.location,
  Shop: ({ record }) => record.shop?.name,
  Bag: ({ bag }) => bag?.name,
  Roaster: ({ bag }) => bag?.roaster,
  Origin: ({ bag }) => bag?.origin,
  Varietal: ({ bag }) => bag?.varietal,
  Process: ({ bag }) => bag?.process,
  "Roast date": ({ bag }) => bag?.roastDate,
  Photos: ({ record }) => record.photos.join(", "),
  "Time zone": (_, { zone }) => zone,
  "Beanbelt ID": ({ record }) => record.id,
  "Beanbelt bag ID": ({ record }) => record.bagId,
};

export async function* csvText(
  batches: AsyncIterable<readonly ExportedEntry[]>,
  { locale, timezone }: MemberSettings,
): AsyncGenerator<string> {
  // Excel in French would put a line with commas into one cell.
  const style = { decimalComma: locale === "fr" };
  yield CSV_OPENING + csvRows([Object.keys(COLUMNS)], style);
  for await (const batch of batches) {
    const rows = batch.map((entry) => {
      const clock = wallClock(timezone, entry.record.brewedAt);
      return Object.values(COLUMNS).map((column) => column(entry, clock));
    });
    yield csvRows(rows, style);
  }
}

/** A spreadsheet takes a date for a date only if it has no offset, so that has its own column. */
function wallClock(timezone: string, instant: Date): { date: string; zone: string } {
  const minutes = Math.round(tzOffset(timezone, instant));
  const wall = new Date(instant.getTime() + minutes * 60_000).toISOString();
  const offset = new Date(Math.abs(minutes) * 60_000).toISOString().slice(11, 16);
  return {
    date: wall.slice(0, 19).replace("T", " "),
    zone: `UTC${minutes < 0 ? "-" : "+"}${offset}`,
  };
}
