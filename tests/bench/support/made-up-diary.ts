import { zipOf } from "#tests/support/diary/files.ts";

export const OPEN_BAGS = 6;
const SHOTS_A_BAG = 50;
const HOURS = 3_600_000;
const TASTES = ["sour", "bitter", "balanced", "sour", "weak"];

/** An export of so many shots, four hours apart, of which the last are from open bags. */
export function madeUpDiary(count: number) {
  const bagCount = count / SHOTS_A_BAG;
  const entries = Array.from({ length: count }, (_, n) => ({
    id: `brew${n}`,
    title: `Shot ${n}`,
    notes: "Sweeter as it cooled, with a longer finish than the day before.",
    brewedAt: new Date(Date.UTC(2016, 0) + n * 4 * HOURS),
    bagId: `bag${Math.floor(n / SHOTS_A_BAG)}`,
    grinderId: "mill",
    methodId: "espresso",
    grinderSetting: `${10 + (n % 7)}`,
    doseGrams: 18,
    yieldGrams: 36,
    seconds: 35 - 2 * (n % 7),
    tasteIds: [TASTES[n % 5]],
  }));
  const bags = Array.from({ length: bagCount }, (_, n) => ({
    id: `bag${n}`,
    name: `Lot ${n}`,
    gramsBought: 1000,
    finished: n < bagCount - OPEN_BAGS,
  }));
  const gear = [{ id: "mill", kind: "GRINDER", name: "Mill" }];
  return zipOf({ "diary.json": { format: "beanbelt-diary", version: 1, gear, bags, entries } });
}
