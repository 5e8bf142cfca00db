import type { KeyboardEvent } from "react";

/** Safari ends a composition before the Enter that confirms it, and marks that key with 229. */
const COMPOSING_KEY_CODE = 229;

/** Whether a key belongs to a Chinese or Japanese input method, and not to the page. */
export function isComposing({ nativeEvent }: KeyboardEvent): boolean {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else tells in Safari
  return nativeEvent.isComposing || nativeEvent.keyCode === COMPOSING_KEY_CODE;
}

/** Whether a click has a key held with it, which asks the browser for a new tab, a window or a download. */
export function isModifiedClick(
  event: Pick<MouseEvent, "metaKey" | "ctrlKey" | "shiftKey" | "altKey">,
): boolean {
  return event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
}
