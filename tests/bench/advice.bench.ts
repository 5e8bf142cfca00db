/** How soon the advice reaches a balanced espresso on simulated grinders that it was not tuned on. */
import { grinders, shareBalanced, shotsOn } from "#tests/support/diary/simulated-grinders.ts";

const CONDITIONS = {
  "A step to either side tastes balanced too": { tolerance: 1 },
  "Only one setting does": { tolerance: 0.5 },
  "Noise of 5% in time and half a step in taste": {
    tolerance: 1,
    timeNoise: 0.05,
    tasteNoise: 0.5,
  },
  "Twice that noise": { tolerance: 1, timeNoise: 0.1, tasteNoise: 1 },
};

export function* run() {
  const all = grinders(10_000, 1231);
  for (const [name, conditions] of Object.entries(CONDITIONS)) {
    for (const isDescribed of [true, false]) {
      const runs = all.map((grinder) => shotsOn({ ...grinder, isDescribed }, conditions));
      const within = (shots) => `${(100 * shareBalanced(runs, shots)).toFixed(2)}% within ${shots}`;
      yield {
        work: `${name}, direction ${isDescribed ? "stated" : "not stated"}`,
        figure: `${[3, 5, 10].map(within).join(", ")} shots`,
      };
    }
  }
}
