/** A control that is tapped before the app has started is dimmed, and gets its tap afterwards. */
import { isModifiedClick } from "#web/lib/keyboard.ts";

const HELD = "button, a[data-needs-app]";

export function holdEarlyTaps(starting: Promise<void>): void {
  const holding = new AbortController();
  let held: { control: HTMLElement; dimming: Animation } | undefined;
  let hasFailed = false;

  function hold(event: MouseEvent): void {
    const control = (event.target as Element).closest<HTMLElement>(HELD);
    if (!control || isModifiedClick(event)) return;
    if (hasFailed) {
      // A browser never asks twice for a script, and a new release may have replaced this one.
      if (control instanceof HTMLAnchorElement) return;
      if (navigator.onLine) location.reload();
    } else {
      held?.dimming.cancel();
      held = { control, dimming: control.animate({ opacity: 0.5 }, { fill: "forwards" }) };
    }
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function release(): void {
    held?.dimming.cancel();
    held?.control.click();
  }

  addEventListener("click", hold, { capture: true, signal: holding.signal });
  starting
    .then(
      () => holding.abort(),
      (error: unknown) => {
        hasFailed = true;
        reportError(error);
      },
    )
    .finally(release);
}
