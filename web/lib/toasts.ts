import { sharedState } from "./shared-state.ts";

export interface Toast {
  readonly tone: "success" | "error";
  readonly title: string;
  readonly description?: string;
  /** Offers to take back what the toast reports. */
  readonly onUndo?: () => void;
  /** Called when the toast goes without that offer having been taken. */
  readonly onFinal?: () => void;
}

export const currentToast = sharedState<Toast | null>(null);

/** One at a time: a new toast replaces the one that is showing. Null dismisses it. */
export function showToast(toast: Toast | null): void {
  const previous = currentToast.get();
  currentToast.set(toast);
  previous?.onFinal?.();
}

export function undoToast(): void {
  const toast = currentToast.get();
  currentToast.set(null);
  toast?.onUndo?.();
}
