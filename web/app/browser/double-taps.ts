/**
 * Drops the second click of a double tap, on the whole site. It would act twice, undo the first, or
 * land on whatever the first has put under the finger. A control that is meant to be tapped in quick
 * succession, such as a stepper, has `data-repeatable` on it or around it.
 */

/** From one click to the next touch. Phones count up to 300 ms as a double tap. */
export const DOUBLE_TAP_MILLISECONDS = 350;
const DOUBLE_TAP_PIXELS = 24;

export function ignoreDoubleTaps(): void {
  let accepted: MouseEvent | undefined;
  let press = { isSoonAfter: false, isTouch: false };

  function onPress({ timeStamp, clientX, clientY, pointerType }: PointerEvent): void {
    const isSoonAfter =
      accepted !== undefined &&
      timeStamp - accepted.timeStamp < DOUBLE_TAP_MILLISECONDS &&
      Math.hypot(clientX - accepted.clientX, clientY - accepted.clientY) < DOUBLE_TAP_PIXELS;
    press = { isSoonAfter, isTouch: pointerType !== "mouse" };
  }

  function onClick(event: MouseEvent): void {
    // `detail` is 0 from a keyboard. It counts a mouse's clicks, but not every phone's taps.
    if (event.detail === 0) return;
    const isSecond = press.isSoonAfter && (press.isTouch || event.detail > 1);
    if (!isSecond || (event.target as Element).closest("[data-repeatable]")) {
      accepted = event;
      return;
    }
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  addEventListener("pointerdown", onPress, { capture: true });
  addEventListener("click", onClick, { capture: true });
}
