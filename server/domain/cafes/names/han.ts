import { STANDARD_STEPS, VARIANT_STEPS } from "./han-variants.generated.ts";

const standards = charactersOf(STANDARD_STEPS);
const STANDARD_OF = new Map(
  charactersOf(VARIANT_STEPS).map((variant, index) => [variant, standards[index]]),
);

/** Makes a character's Simplified, Traditional and Japanese forms one. Not for display. */
export function foldHan(text: string): string {
  return text.replace(/\p{sc=Han}/gu, (character) => STANDARD_OF.get(character) ?? character);
}

function charactersOf(steps: readonly number[]): string[] {
  let code = 0;
  return steps.map((step) => String.fromCharCode((code += step)));
}
