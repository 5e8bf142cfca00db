import { dayIn } from "#server/domain/days.ts";
import type {
  DiaryFileFormat,
  ImportReport,
  ImportWarning,
  SkippedEntry,
  EntrySample,
} from "#server/domain/diary/files.ts";
import { tidy } from "#server/domain/validation.ts";
import type { ReadOptions } from "#server/modules/diary/transfer/read/spreadsheet.ts";
import type { Plan } from "./plan.ts";

const SAMPLE_SIZE = 5;
const MOST_WARNINGS = 100;

export interface Tally {
  readonly add: (plan: Plan) => void;
  readonly report: () => ImportReport;
}

export function createTally(format: DiaryFileFormat, { timezone, now }: ReadOptions): Tally {
  const counts = {
    added: 0,
    unchanged: 0,
    bagsAdded: 0,
    photosAdded: 0,
    photosLeftOut: 0,
    warningCount: 0,
  };
  const skipped: SkippedEntry[] = [];
  const sample: EntrySample[] = [];
  const warned = { entries: [] as ImportWarning[], bags: [] as ImportWarning[] };

  function warn(list: ImportWarning[], warnings: readonly ImportWarning[]): void {
    counts.warningCount += warnings.length;
    list.push(...warnings.slice(0, MOST_WARNINGS - list.length));
  }

  return {
    add(plan) {
      counts.added += plan.entries.length;
      counts.unchanged += plan.unchanged;
      counts.bagsAdded += plan.bags.length;
      skipped.push(...plan.skipped);
      for (const { row, warnings } of plan.bags) {
        warn(
          warned.bags,
          warnings.map((one) => ({ row, isBag: true, ...one })),
        );
      }
      for (const { row, warnings, photos = [], absentPhotos = 0 } of plan.entries) {
        counts.photosAdded += photos.length;
        counts.photosLeftOut += absentPhotos;
        warn(
          warned.entries,
          warnings.map((one) => ({ row, ...one })),
        );
      }
      for (const { draft } of plan.entries.slice(0, SAMPLE_SIZE - sample.length)) {
        sample.push({
          title: tidy(draft.title),
          day: dayIn(timezone, draft.brewedAt ?? now),
          rating: draft.rating ?? null,
          doseGrams: draft.doseGrams ?? null,
          seconds: draft.seconds ?? null,
        });
      }
    },
    report: () => ({
      ...counts,
      skipped,
      format,
      warnings: [...warned.entries, ...warned.bags].slice(0, MOST_WARNINGS),
      sample,
    }),
  };
}
