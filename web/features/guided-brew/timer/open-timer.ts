import type { BrewMethod } from "#server/domain/school/recipes.ts";
import { sharedState } from "#web/lib/shared-state.ts";

/** The method whose timer fills the screen on its page. Every other brew is a bar. */
export const openTimer = sharedState<BrewMethod | null>(null);

let justShrunk: BrewMethod | null = null;

export function shrinkTimer(): void {
  justShrunk = openTimer.get();
  openTimer.set(null);
}

/** For the button in a brew's bar, which takes the focus from its timer, however late it appears. */
export function focusIfJustShrunk(method: BrewMethod, button: HTMLElement | null): void {
  if (!button || justShrunk !== method) return;
  justShrunk = null;
  button.focus({ preventScroll: true });
}
