import type { ImportReport, ImportWarning, SkippedEntry } from "#server/domain/diary/files.ts";
import type { FileReading } from "#server/domain/imports.ts";
import { type ListName, LISTS } from "#server/modules/diary/transfer/format.ts";
import type { Warning } from "#server/modules/diary/transfer/read/incoming.ts";
import { isVisible } from "./amend/merge.ts";
import type { Plan } from "./plan.ts";

const MOST_WARNINGS = 100;

const PLACES: Record<ListName, Pick<ImportWarning, "isBag" | "list">> = {
  gear: { list: "gear" },
  recipes: { list: "recipes" },
  bags: { isBag: true },
  entries: {},
};

export interface Tally {
  readonly add: (plan: Plan) => void;
  readonly report: () => Omit<ImportReport, "format" | "sample" | keyof FileReading>;
}

export function createTally(): Tally {
  const counts = {
    added: 0,
    updated: 0,
    unchanged: 0,
    bagsAdded: 0,
    bagsUpdated: 0,
    gearAdded: 0,
    recipesAdded: 0,
    photosAdded: 0,
    photosLeftOut: 0,
    warningCount: 0,
  };
  const skipped: SkippedEntry[] = [];
  const warned = { entries: [] as ImportWarning[], others: [] as ImportWarning[] };

  function warn(list: ListName, row: number, warnings: readonly Warning[]): void {
    const kept = list === "entries" ? warned.entries : warned.others;
    counts.warningCount += warnings.length;
    for (const one of warnings.slice(0, MOST_WARNINGS - kept.length)) {
      kept.push({ row, ...PLACES[list], ...one });
    }
  }

  return {
    add(plan) {
      counts.added += plan.entries.length;
      counts.unchanged += plan.unchanged;
      counts.bagsAdded += plan.bags.filter(({ isLeftOut }) => !isLeftOut).length;
      counts.gearAdded += plan.gear.filter(({ isLeftOut }) => !isLeftOut).length;
      counts.recipesAdded += plan.recipes.filter(({ isLeftOut }) => !isLeftOut).length;
      skipped.push(...plan.skipped);
      for (const list of LISTS) {
        for (const { row, warnings, photos = [], absentPhotos = 0 } of plan[list]) {
          counts.photosAdded += photos.length;
          counts.photosLeftOut += absentPhotos;
          warn(list, row, warnings);
        }
      }
      for (const list of ["bags", "entries"] as const) {
        const updated = plan.amendments[list].filter(({ after }) => isVisible(after));
        counts[list === "bags" ? "bagsUpdated" : "updated"] += updated.length;
        for (const { row, warnings } of updated) warn(list, row, warnings);
      }
    },
    report: () => ({
      ...counts,
      skipped,
      warnings: [...warned.entries, ...warned.others].slice(0, MOST_WARNINGS),
    }),
  };
}
