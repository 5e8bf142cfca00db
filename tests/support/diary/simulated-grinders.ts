/**
 * Made-up grinders and coffees to try the advice on. They are a model, and no measurement: time
 * follows the setting, and taste follows the setting and the yield.
 */
import fc from "fast-check";
import { dialIn } from "#server/domain/diary/dial-in/dial-in.ts";

const between = (min: number, max: number) =>
  fc.integer({ min: 0, max: 1000 }).map((share) => min + ((max - min) * share) / 1000);

const GRINDERS = fc.record({
  step: fc.constantFrom(1, 0.5, 0.1),
  higherIsFiner: fc.boolean(),
  /** Whether the member has entered the direction. The step they always have. */
  isDescribed: fc.boolean(),
  /** The first shot's distance from the right setting, in steps toward finer. */
  off: fc.integer({ min: -12, max: 12 }),
  /** What a step does to the time, around the right setting. */
  change: between(0.04, 0.12),
  /** Whether each step multiplies the time, or adds to it. */
  compounds: fc.boolean(),
  rightSeconds: between(25, 31),
  /** How much a step of the grind counts in the taste, against a tenth more yield. */
  yieldSteps: between(0, 1.5),
  noise: fc.array(between(-1, 1), { minLength: 60, maxLength: 60 }),
});

export function grinders(count: number, seed = 14) {
  return fc.sample(fc.noBias(GRINDERS), { numRuns: count, seed });
}

export interface Conditions {
  /** How many steps to either side of the right setting still taste balanced. */
  tolerance: number;
  /** The standard deviation of a shot's time, as a share of it. */
  timeNoise?: number;
  /** That of the taste, in steps. */
  tasteNoise?: number;
}

const RIGHT = 40;
const MOST_SHOTS = 10;

/** The shots that a member pulls who follows the advice, up to the first balanced one. */
export function shotsOn(grinder, { tolerance, timeNoise = 0, tasteNoise = 0 }: Conditions) {
  const { step, higherIsFiner, change, rightSeconds } = grinder;
  const direction = higherIsFiner ? 1 : -1;
  const described = {
    settingStep: step,
    higherIsFiner: grinder.isDescribed ? higherIsFiner : null,
  };
  const noise = [...grinder.noise];
  // The sum of three even draws is close to normal, with a deviation of 1.
  const normal = () => noise.pop() + noise.pop() + noise.pop();

  const shots = [];
  let next = {
    grinderSetting: ((RIGHT + direction * grinder.off) * step).toFixed(step < 1 ? 1 : 0),
    yieldGrams: 36,
  };
  while (next && shots.length < MOST_SHOTS) {
    const { grinderSetting, yieldGrams } = next;
    const finer = direction * (Number(grinderSetting) / step - RIGHT);
    const factor = grinder.compounds ? Math.exp(change * finer) : 1 + change * finer;
    const seconds = rightSeconds * factor * (yieldGrams / 36) * (1 + timeNoise * normal());
    const extraction =
      finer + (grinder.yieldSteps * Math.log(yieldGrams / 36)) / 0.1 + tasteNoise * normal();
    const isBalanced = Math.abs(extraction) <= tolerance + 0.01;
    shots.push(
      brew({
        grinderSetting,
        yieldGrams,
        // No shot is over at once, and nobody waits for a choked one.
        seconds: Math.round(Math.min(70, Math.max(7, seconds))),
        tasteIds: [isBalanced ? "balanced" : extraction < 0 ? "sour" : "bitter"],
      }),
    );
    const proposal = dialIn(shots, described);
    next = ["DIALED_IN", "EXHAUSTED"].includes(proposal.reason) ? undefined : proposal.brew;
  }
  return shots;
}

export function brew(fields) {
  const blank = { bagId: "bag", grinderId: "grinder", grinderSetting: null, grindId: null };
  const numbers = { waterGrams: null, celsius: null, seconds: null, rating: null };
  const shot = { methodId: "espresso", doseGrams: 18, yieldGrams: 36, tasteIds: [] };
  return { ...blank, ...numbers, ...shot, ...fields };
}

/** The share of the grinders on which a balanced shot came within that many. */
export function shareBalanced(all: ReturnType<typeof shotsOn>[], within: number) {
  const balanced = all.filter(
    (shots) => shots.length <= within && shots.at(-1).tasteIds[0] === "balanced",
  );
  return balanced.length / all.length;
}
