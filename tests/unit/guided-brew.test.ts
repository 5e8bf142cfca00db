import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { BREW_METHODS } from "#server/domain/school/recipes.ts";
import { amountOf, doseFor, limitsOf, MEASURES } from "#web/features/guided-brew/amounts.ts";
import {
  diaryDraftOf,
  keepTiming,
  pause,
  progressOf,
  resume,
  skip,
  start,
} from "#web/features/guided-brew/brew.ts";
import { clockFace } from "#web/features/guided-brew/clock-face.ts";
import { cueBetween } from "#web/features/guided-brew/timer/cues.ts";
import { scheduleOf } from "#web/features/guided-brew/schedule.ts";
import { brewStore, currentBrew } from "#web/features/guided-brew/stored-brew.ts";
import { paths } from "#web/lib/paths.ts";
import { fakeStorage } from "#tests/support/fake-storage.ts";

const HOUR = 3600;
const at = (seconds: number) => Date.UTC(2030, 0, 1) + seconds * 1000;
const pourOver = start("pour-over", 20, at(0));

fakeStorage();

function reread(brew, now) {
  const store = brewStore(brew.method);
  store.write(brew);
  return currentBrew(store.read(), now);
}

describe("amounts", () => {
  it("pours exactly the water that was asked for", () => {
    const dose = doseFor("pour-over", "water", 250);
    expect(amountOf("pour-over", "coffee", dose)).toBe(16.7);
    const targets = scheduleOf("pour-over", dose).map((step) => step.targetGrams);
    expect(targets).toEqual([50, 150, 250, undefined]);
  });

  it.each(BREW_METHODS)("can store a %s brew at either limit of every field", (method) => {
    for (const measure of MEASURES) {
      for (const limit of limitsOf(method, measure)) {
        const brew = start(method, doseFor(method, measure, limit), at(0));
        expect(amountOf(method, measure, brew.dose)).toBe(limit);
        expect(reread(brew, at(1))).toEqual(brew);
      }
    }
  });
});

describe("progress", () => {
  it.each([
    [-5, "bloom", "0:40"],
    [39.9, "bloom", "0:01"],
    [40, "first-pour", "0:30"],
    [100, "drawdown", "1:20"],
    [900, undefined, "3:00"],
  ])("at %d s is in %s and shows %s", (seconds, id, face) => {
    const progress = progressOf(pourOver, at(seconds));
    expect([progress.step?.id, clockFace(progress)]).toEqual([id, face]);
  });

  it("leaves pauses and skipped time out of the time taken", () => {
    const resumed = resume(pause(pourOver, at(10)), at(500));
    const skipped = skip(resumed, at(505));
    expect(progressOf(skipped, at(505))).toMatchObject({ index: 1, position: 40, taken: 15 });
    expect(progressOf(skipped, at(2000)).taken).toBe(155);
  });

  it("counts a last step that runs long", () => {
    const reopened = keepTiming(pourOver);
    expect(clockFace(progressOf(reopened, at(205)))).toBe("+0:25");
    expect(progressOf(skip(reopened, at(205)), at(300))).toMatchObject({ index: 4, taken: 205 });
  });

  it("drafts a diary entry, with a yield for espresso and no temperature for cold brew", () => {
    expect(paths.newDiaryEntry(diaryDraftOf(start("espresso", 18.3, 0), 27))).toBe(
      "/coffee-diary?new&method=espresso&dose=18.3&yield=36.6&celsius=93&grind=fine&seconds=27",
    );
    expect(paths.newDiaryEntry(diaryDraftOf(start("cold-brew", 60, 0), 57960))).toBe(
      "/coffee-diary?new&method=cold-brew&dose=60&water=720&grind=coarse&seconds=57960",
    );
  });
});

describe("cues", () => {
  it.each([
    [10, 11, 0, undefined],
    [36.9, 37.1, 0, "countdown"],
    [37.1, 37.3, 0, undefined],
    [39.9, 40.1, 40, "step"],
    [10, 85, 70, undefined],
    [179.9, 180.1, 180, "finish"],
    [10, 600, 180, undefined],
  ])("from %d s to %d s, in the step from %d s: %s", (before, after, stepStart, cue) => {
    const [from, to] = [before, after].map((seconds) => progressOf(pourOver, at(seconds)));
    expect(cueBetween(from, to, stepStart)).toBe(cue);
  });
});

describe("a stored brew", () => {
  const stored = { version: 1, ...pourOver };

  function readFrom(text) {
    localStorage.setItem("beanbelt.brew.pour-over", text);
    return currentBrew(brewStore("pour-over").read(), at(1));
  }

  it("goes on when a field that has a default is missing", () => {
    expect(readFrom(JSON.stringify({ ...stored, isOpenEnded: undefined }))).toEqual(pourOver);
  });

  it.each([
    "{",
    "null",
    "[]",
    ...[
      { version: 2 },
      { method: "siphon" },
      { dose: "20" },
      { dose: 0 },
      { startedAt: at(9 * HOUR) },
    ].map((change) => JSON.stringify({ ...stored, ...change })),
  ])("is ignored when it is %s", (text) => {
    expect(readFrom(text)).toBeNull();
  });

  it("never yields an unreadable clock, whatever one of its fields holds", () => {
    const fields = fc.constantFrom(...Object.keys(stored));
    const isReadable = fc.property(fields, fc.jsonValue(), (field, value) => {
      const brew = readFrom(JSON.stringify({ ...stored, [field]: value }));
      return !brew || /^\+?[\d:]+$/.test(clockFace(progressOf(brew, at(1))));
    });
    fc.assert(isReadable, { seed: 16 });
  });

  it("is forgotten by the next morning, unless it is a cold brew", () => {
    const coldBrew = start("cold-brew", 60, at(0));
    expect(reread(pourOver, at(24 * HOUR))).toBeNull();
    expect(reread(coldBrew, at(24 * HOUR))).toEqual(coldBrew);
  });
});

it("a cold brew waits at its filter, and logs the time that it really took", () => {
  const brew = start("cold-brew", 60, at(0));
  const waiting = progressOf(brew, at(20 * HOUR));
  expect([waiting.step.id, clockFace(waiting)]).toEqual(["filter", "+3:59:00"]);
  expect(currentBrew(brew, at(40 * HOUR))).toBe(brew);

  const filtered = progressOf(skip(brew, at(20 * HOUR)), at(21 * HOUR));
  expect([filtered.step, filtered.taken]).toEqual([undefined, 20 * HOUR]);
});
