/** A column called "Time" that holds 4:00 could be how long each brew took, or when it was made. */
import { ImportError } from "#server/modules/diary/transfer/import/import-error.ts";
import { methodIn } from "#server/modules/diary/transfer/read/words.ts";
import { quote } from "#server/platform/tables/quoting.ts";
import type { Column, Columns } from "./columns.ts";
import { readClock } from "./moments.ts";

/** A brew seldom takes six minutes, and a morning seldom begins before six. */
const MORNING_SECONDS = 6 * 3600;
const MOSTLY = 0.9;

/** Moves such a column to the field that the rest of the sheet shows, or throws a question. */
export function withTimeSettled(columns: Columns): Columns {
  const { clock, ...known } = columns.known;
  const [first, second] = clock?.guesses ?? [];
  const isOpen = second?.field === "seconds" && second.score === first?.score && !known.seconds;
  if (!clock || clock.isChosen || !isOpen) return columns;

  const lacksTimes = known.brewedAt && !known.brewedAt.values.some(readClock);
  if (lacksTimes && isMornings(clock) && !mayBeSteeps(clock, known.brewingMethod)) return columns;
  if (!lacksTimes || !clock.values.every(readClock)) {
    return { ...columns, known: { ...known, seconds: clock } };
  }

  const { header, values } = clock;
  throw new ImportError(
    "AMBIGUOUS_COLUMN",
    `${quote(header)} holds ${values[0]}, which could be a brew time (column=seconds=${header}) or a time of day (column=brewedAt=${header}). Say which.`,
    { columnQuestion: { header, written: values[0] ?? "", fields: ["seconds", "brewedAt"] } },
  );
}

function isMornings({ values }: Column): boolean {
  const late = values.filter((cell) => (readClock(cell)?.seconds ?? 0) >= MORNING_SECONDS);
  return late.length >= values.length * MOSTLY;
}

/** A French press may well steep for 8:00, and cold brew for 12:00. */
function mayBeSteeps({ values }: Column, methods: Column | undefined): boolean {
  const steeps = (name: string): boolean => /french-press|cold-brew/u.test(methodIn(name) ?? "");
  const isRound = (cell: string): boolean => /:[03]0(:00)?$/u.test(cell);
  return methods !== undefined && values.every(isRound) && methods.values.every(steeps);
}
