/**
 * A ref for the element that takes the focus in a dialog, whether it appears while the dialog is
 * open or the dialog opens later. React's `autoFocus` does only the former.
 */
export function focusFirst(element: HTMLElement | null): void {
  if (!element) return;
  element.autofocus = true;
  element.focus({ preventScroll: true });
}
