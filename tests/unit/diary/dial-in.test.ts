import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dialIn } from "#server/domain/diary/dial-in/dial-in.ts";
import { remedyOf } from "#server/domain/diary/dial-in/remedy.ts";
import { numberOfSetting, stepAmong, withNumber } from "#server/domain/diary/dial-in/setting.ts";
import { brew, grinders, shareBalanced, shotsOn } from "#tests/support/diary/simulated-grinders.ts";

/** "16 sour 20" is a shot at 16 that was sour and took 20 seconds. */
function shots(...lines: string[]) {
  return lines.map((line) => {
    const [grinderSetting, taste, seconds, yieldGrams = 36] = line.split(" ");
    const tasteIds = taste === "-" ? [] : [taste];
    return brew({
      grinderSetting,
      tasteIds,
      seconds: Number(seconds) || null,
      yieldGrams: Number(yieldGrams),
    });
  });
}

const adviceOf = (proposal) =>
  `${proposal.reason} ${proposal.brew.grinderSetting} ${proposal.brew.yieldGrams}`;

describe("the next shot", () => {
  test.each([
    [["16 sour"], "TASTE 14 36"],
    [["16 sour", "14 sour"], "TASTE 10 36"],
    [["16 sour", "12 bitter"], "BRACKET 14 36"],
    [["12 sour", "16 bitter"], "BRACKET 14 36"],
    [["2.4 sour", "1.8 bitter"], "BRACKET 2.1 36"],
    [["16 sour 23"], "SHOT_TIME 13 36"],
    [["16 sour 12"], "SHOT_TIME 11 36"],
    [["16 - 40"], "SHOT_TIME 21 36"],
    [["16 weak 18"], "SHOT_TIME 11 36"],
    // The shot got faster, so this grinder's numbers run the other way.
    [["16 sour 20", "12 sour 14"], "SHOT_TIME 20 36"],
    [["16 sour 28"], "TASTE 16 40"],
    [["16 sour 28", "16 sour 31 40"], "TASTE 14 40"],
    [["14 sour", "13 bitter"], "BETWEEN_STEPS 13 32"],
    [["0 sour 15"], "BETWEEN_STEPS 0 40"],
    [["0 sour 24 56"], "EXHAUSTED 0 56"],
    [["16 harsh 15"], "EXHAUSTED 16 36"],
    [["16 strong 28"], "TASTE 16 40"],
    [["16 - 27"], "UNTASTED 16 36"],
    [["16 sour", "16 -"], "TASTE 14 36"],
    [["16 sour", "14 balanced"], "DIALED_IN 14 36"],
    [["14 balanced", "14 -"], "DIALED_IN 14 36"],
    [["14 balanced", "12 bitter"], "BACK_TO_SUCCESS 14 36"],
    // The coffee has aged, and what was bitter once says nothing now.
    [["12 bitter", "14 balanced", "14 sour"], "TASTE 12 36"],
  ])("after %j is %s", (lines, advice) => {
    expect(adviceOf(dialIn(shots(...lines)))).toBe(advice);
  });

  test("follows what the member says of the grinder, or what other bags have shown", () => {
    const sour = shots("16 sour");
    expect(adviceOf(dialIn(sour, { settingStep: 0.5, higherIsFiner: true }))).toBe("TASTE 17 36");
    const others = shots("10 sour 18", "15 balanced 27").map((one) => ({ ...one, bagId: "other" }));
    expect(adviceOf(dialIn(sour, undefined, others))).toBe("TASTE 18 36");
  });

  test("takes a good rating for a success, and says only the direction for a setting with no number", () => {
    expect(dialIn([brew({ rating: 4 })]).reason).toBe("DIALED_IN");
    expect(dialIn([brew({ rating: 4 }), brew({ rating: 2 })]).reason).toBe("UNTASTED");
    expect(dialIn([brew({ grinderSetting: "near the dot", tasteIds: ["sour"] })])).toMatchObject({
      adjustment: "grind-finer",
      brew: { grinderSetting: null },
    });
  });

  test("changes one thing, and never moves to a setting that has failed", () => {
    const shot = fc.record({
      grinderSetting: fc.integer({ min: 0, max: 12 }).map(String),
      tasteIds: fc.constantFrom(["sour"], ["bitter"], ["weak"], ["harsh"]),
      seconds: fc.option(fc.integer({ min: 5, max: 70 })),
      methodId: fc.constant("espresso"),
    });
    const property = fc.property(fc.array(shot, { minLength: 1 }), (fields) => {
      const tried = fields.map(brew);
      const { brew: next } = dialIn(tried);
      const changed = Object.keys(next).filter((name) => next[name] !== tried.at(-1)[name]);
      expect(changed.length).toBeLessThanOrEqual(1);
      if (changed[0] !== "grinderSetting") return;
      expect(next.grinderSetting).toMatch(/^\d+$/);
      expect(tried.map((one) => one.grinderSetting)).not.toContain(next.grinderSetting);
    });
    fc.assert(property, { seed: 14, numRuns: 500 });
  });
});

describe("on simulated grinders", () => {
  const all = grinders(1000, 2026);
  const balancedWithinFive = (conditions) =>
    shareBalanced(
      all.map((grinder) => shotsOn(grinder, conditions)),
      5,
    );

  test("a balanced shot comes within five", () => {
    expect(balancedWithinFive({ tolerance: 1 })).toBe(1);
  });

  test.each([
    ["only one setting is right", { tolerance: 0.5 }, 0.93],
    ["times and tastes are noisy", { tolerance: 1, timeNoise: 0.05, tasteNoise: 0.5 }, 0.93],
    ["they are twice as noisy", { tolerance: 1, timeNoise: 0.1, tasteNoise: 1 }, 0.84],
  ])("it mostly does when %s", (_, conditions, least) => {
    expect(balancedWithinFive(conditions)).toBeGreaterThan(least);
  });
});

test.each([
  ["22 clicks", 22, "20.5 clicks"],
  ["C40 · 2,4", 2.4, "C40 · 20,5"],
  ["１８クリック", 18, "20.5クリック"],
  ["目盛り7", 7, "目盛り20.5"],
  ["1.2.3", undefined, "1.2.3"],
  ["C40", undefined, "C40"],
])("the setting %s has the number %s", (setting, number, moved) => {
  expect([numberOfSetting(setting), withNumber(setting, 20.5)]).toEqual([number, moved]);
});

test("a grinder's step is read from its settings", () => {
  const steps = [["12", "14"], ["12", "13.5"], ["2.4"], ["4.0"]].map(stepAmong);
  expect(steps).toEqual([1, 0.5, 0.1, 0.1]);
});

describe("a remedy", () => {
  test.each([
    ["siphon", "sour", "seconds", 240, 300],
    ["french-press", "bitter", "waterGrams", 300, 330],
    ["pour-over", "weak", "doseGrams", 15, 16.5],
    ["espresso", "weak", "yieldGrams", 40, 36],
    ["aeropress", "sour", "celsius", 99, 100],
    ["aeropress", "sour", "celsius", 100, null],
  ])("for %s that is %s moves %s from %d to %s", (methodId, taste, quantity, from, to) => {
    const { change } = remedyOf({ methodId, tasteIds: [taste], [quantity]: from });
    expect(change).toEqual(to && { quantity, from, to });
  });

  test.each([
    ["sour", 100, "grind-finer"],
    ["bitter", 80, "grind-coarser"],
  ])("for a %s cup at %d °C moves the grind", (taste, celsius, adjustment) => {
    expect(remedyOf({ methodId: "aeropress", tasteIds: [taste], celsius })).toMatchObject({
      adjustment,
    });
  });

  test("changes a named grind only toward the method's own", () => {
    const sour = { methodId: "pour-over", tasteIds: ["sour"] };
    expect(remedyOf({ ...sour, grindId: "medium" }).grindChange).toEqual({
      fromId: "medium",
      toId: "medium-fine",
    });
    expect(remedyOf({ ...sour, grindId: "medium-fine" }).grindChange).toBeNull();
    expect(remedyOf({ ...sour, tasteIds: ["balanced"] })).toBeNull();
  });
});
