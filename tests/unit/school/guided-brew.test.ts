import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { BUILT_IN_IDS } from "#server/domain/school/built-in-recipes.ts";
import { prose } from "#web/content/guided-brew/en.ts";
import {
  amountOf,
  limitsOf,
  measuresOf,
  withAmount,
} from "#web/features/guided-brew/card/amounts.ts";
import {
  clockFrom,
  diaryDraftOf,
  keepTiming,
  pause,
  progressOf,
  resume,
  skip,
} from "#web/features/guided-brew/clock/brew.ts";
import { clockFace } from "#web/features/guided-brew/clock/clock-face.ts";
import { brewStore, currentBrew } from "#web/features/guided-brew/clock/stored-brew.ts";
import { builtInGuide } from "#web/features/guided-brew/guide.ts";
import { cueBetween } from "#web/features/guided-brew/timer/cues.ts";
import { adjusted, AS_WRITTEN } from "#web/lib/diary/setup.ts";
import { paths } from "#web/lib/paths.ts";
import { fakeStorage } from "#tests/support/fake-storage.ts";

const HOUR = 3600;
const at = (seconds: number) => Date.UTC(2030, 0, 1) + seconds * 1000;
const recipeOf = (id, changes = {}) =>
  adjusted(builtInGuide(id, prose).recipe, { ...AS_WRITTEN, ...changes });
const start = (id) => ({ ...clockFrom(at(0)), recipe: recipeOf(id) });
const pourOver = start("pour-over");

fakeStorage();

function reread(id, now) {
  const store = brewStore("", id);
  store.write({ ...clockFrom(at(0)), adjustments: AS_WRITTEN, own: null });
  return currentBrew(store.read(), recipeOf(id), now);
}

describe("amounts", () => {
  const guide = builtInGuide("pour-over", prose);
  const usual = { doseGrams: 20, waterGrams: 300 };

  it.each([
    ["water", 250, true, 16.7, [50, 150, 250, null]],
    ["water", 250, false, 20, [50, 150, 250, null]],
    ["coffee", 22, true, 22, [66, 198, 330, null]],
    ["coffee", 22, false, 22, [60, 180, 300, null]],
    ["ratio", 17, true, 20, [68, 204, 340, null]],
    ["cups", 2, false, 40, [120, 360, 600, null]],
  ])(
    "with the %s at %d, locked %s, has %d g of coffee and pours %j",
    (measure, amount, isLocked, dose, targets) => {
      const { doseGrams, steps } = recipeOf(
        "pour-over",
        withAmount(guide, usual, { measure, amount, isLocked }),
      );
      expect([doseGrams, steps.map((step) => step.toGrams)]).toEqual([dose, targets]);
    },
  );

  it("scales the ice with the water, and gives a longer time to the longest step", () => {
    expect(recipeOf("iced-filter", { doseGrams: 30 })).toMatchObject({
      waterGrams: 270,
      iceGrams: 180,
    });
    expect(recipeOf("siphon", { seconds: 170 }).steps.map((step) => step.seconds)).toEqual([
      15, 95, 10, 50,
    ]);
  });

  it.each(BUILT_IN_IDS)("reads back either limit of every field of %s", (id) => {
    const one = builtInGuide(id, prose);
    for (const measure of measuresOf(one)) {
      for (const amount of limitsOf(one, measure, one.recipe, true)) {
        const amounts = withAmount(one, one.recipe, { measure, amount, isLocked: true });
        expect(amountOf(one, measure, amounts)).toBe(amount);
      }
    }
  });
});

describe("progress", () => {
  it.each([
    [-5, "Bloom", "0:40"],
    [39.9, "Bloom", "0:01"],
    [40, "First pour", "0:30"],
    [100, "Let it drain", "1:20"],
    [900, undefined, "3:00"],
  ])("at %d s is in %s and shows %s", (seconds, id, face) => {
    const progress = progressOf(pourOver, at(seconds));
    expect([progress.step?.title, clockFace(progress)]).toEqual([id, face]);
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

  it("waits for a tap in the middle, and counts the wait", () => {
    const step = (title, seconds) => ({ title, seconds, toGrams: null, notes: null });
    const steps = [step("Pour", 10), step("Stir", null), step("Flip", null), step("Press", 20)];
    const brew = { ...pourOver, recipe: { ...pourOver.recipe, steps } };
    const shown = (one, seconds) => [
      progressOf(one, at(seconds)).step?.title,
      clockFace(progressOf(one, at(seconds))),
    ];
    expect(shown(brew, 70)).toEqual(["Stir", "+1:00"]);
    const stirred = skip(brew, at(70));
    expect(shown(stirred, 75)).toEqual(["Flip", "+0:05"]);
    const flipped = skip(stirred, at(75));
    expect([shown(flipped, 80), shown(flipped, 200)]).toEqual([
      ["Press", "0:15"],
      [undefined, "1:35"],
    ]);
  });

  it("drafts a diary entry, with a yield for espresso and no temperature for cold brew", () => {
    expect(
      paths.newDiaryEntry(diaryDraftOf("espresso", recipeOf("espresso", { doseGrams: 18.3 }), 27)),
    ).toBe(
      "/coffee-diary?new&method=espresso&dose=18.3&yield=36.6&celsius=93&grind=fine&seconds=27&recipe=espresso",
    );
    expect(paths.newDiaryEntry(diaryDraftOf("cold-brew", recipeOf("cold-brew"), 57960))).toBe(
      "/coffee-diary?new&method=cold-brew&dose=60&water=720&grind=coarse&seconds=57960&recipe=cold-brew",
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
  const stored = { version: 2, ...clockFrom(at(0)), adjustments: AS_WRITTEN, own: null };

  function readFrom(text, id = "pour-over", now = at(1)) {
    localStorage.setItem(`beanbelt.brew.${id}`, text);
    return currentBrew(brewStore("", id).read(), recipeOf(id), now);
  }

  it("goes on when a field that has a default is missing", () => {
    expect(readFrom(JSON.stringify({ ...stored, isOpenEnded: undefined }))).toMatchObject(pourOver);
  });

  it("of the first release goes on where it was", () => {
    const first = {
      version: 1,
      startedAt: at(0),
      pausedAt: null,
      isOpenEnded: false,
      isSeen: false,
    };
    const running = { ...first, method: "pour-over", dose: 30, skippedMs: 25_000, isEnded: false };
    expect(progressOf(readFrom(JSON.stringify(running)), at(20)).step).toMatchObject({
      title: "First pour",
      toGrams: 270,
    });

    const skippedMs = (57_960 - 20 * HOUR) * 1000;
    const ended = { ...first, method: "cold-brew", dose: 60, skippedMs, isEnded: true };
    const brew = readFrom(JSON.stringify(ended), "cold-brew", at(21 * HOUR));
    expect(progressOf(brew, at(21 * HOUR))).toMatchObject({ step: undefined, taken: 20 * HOUR });
  });

  it.each([
    "{",
    "null",
    "[]",
    ...[{ version: 3 }, { pausedAt: "soon" }, { startedAt: at(9 * HOUR) }].map((change) =>
      JSON.stringify({ ...stored, ...change }),
    ),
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
    expect(reread("pour-over", at(24 * HOUR))).toBeNull();
    expect(reread("cold-brew", at(40 * HOUR))).not.toBeNull();
  });
});

it("a cold brew waits at its filter, and logs the time that it really took", () => {
  const brew = start("cold-brew");
  const waiting = progressOf(brew, at(20 * HOUR));
  expect([waiting.step.title, clockFace(waiting)]).toEqual(["Filter", "+3:59:00"]);

  const filtered = progressOf(skip(brew, at(20 * HOUR)), at(21 * HOUR));
  expect([filtered.step, filtered.taken]).toEqual([undefined, 20 * HOUR]);
});
