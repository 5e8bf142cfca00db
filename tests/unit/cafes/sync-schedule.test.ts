import { expect, test } from "vitest";
import { nextSync } from "#server/modules/cafes/import/sync-schedule.ts";

const NOW = Date.UTC(2027, 0, 10);
const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const ago = (milliseconds) => new Date(NOW - milliseconds);

const city = (id, days?) => ({ id, syncedAt: days === undefined ? null : ago(days * DAY) });
const sync = (cityId, failure = null, took = 0) => ({
  cityId,
  failure,
  startedAt: ago(took),
  endedAt: ago(0),
});

test.each([
  ["one never synced goes first", [city("a", 30), city("b"), city("c")], [], "b", 0],
  ["then the stalest", [city("a", 8), city("b", 9)], [], "b", 0],
  ["a fresh one waits", [city("a", 5)], [], "a", 2 * DAY],
  ["Overpass rests after a quick sync", [city("a", 0), city("b")], [sync("a")], "b", 5000],
  [
    "and as long as a slow one took",
    [city("a", 0), city("b")],
    [sync("a", null, MINUTE)],
    "b",
    MINUTE,
  ],
  [
    "and longer when it is busy",
    [city("a"), city("b")],
    [sync("a", "OVERPASS_BUSY")],
    "b",
    15 * MINUTE,
  ],
  ["a city that failed waits hours", [city("a")], [sync("a", "NO_PLACES")], "a", 6 * HOUR],
  ["unless a restart cut it short", [city("a")], [sync("a", "INTERRUPTED")], "a", 10 * MINUTE],
])("%s", (_, cities, ended, cityId, inMilliseconds) => {
  expect(nextSync(cities, ended, 7, NOW)).toEqual({ cityId, inMilliseconds });
});
