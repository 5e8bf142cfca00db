import type { BrewMethod } from "#server/domain/school/recipes.ts";
import { sharedState } from "#web/lib/shared-state.ts";

/** The method whose timer fills the screen on its page. Every other brew is a bar. */
export const openTimer = sharedState<BrewMethod | null>(null);

/** Of the button in a brew's bar, which takes the focus when the timer shrinks. */
export function openerIdOf(method: BrewMethod): string {
  return `open-timer-${method}`;
}
