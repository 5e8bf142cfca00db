import { useId, useLayoutEffect, useSyncExternalStore } from "react";

export interface Toast {
  readonly tone: "success" | "error";
  readonly title: string;
  readonly description?: string;
}

interface State {
  readonly toast: Toast | null;
  /** The open modals, the topmost last. */
  readonly modals: readonly string[];
}

const EMPTY: State = { toast: null, modals: [] };
let state = EMPTY;
const listeners = new Set<() => void>();

function update(changes: Partial<State>): void {
  state = { ...state, ...changes };
  for (const listener of listeners) listener();
}

/** One at a time: a new toast replaces the one that is showing. Null dismisses it. */
export function showToast(toast: Toast | null): void {
  update({ toast });
}

/** For the page, or for a modal. Only the one on top shows the toast. */
export function useToastLayer(isModal: boolean): { toast: Toast | null; isOnTop: boolean } {
  const id = useId();
  useLayoutEffect(() => {
    if (!isModal) return undefined;
    update({ modals: [...state.modals, id] });
    return () => update({ modals: state.modals.filter((modal) => modal !== id) });
  }, [id, isModal]);
  const { toast, modals } = useSyncExternalStore(
    subscribe,
    () => state,
    () => EMPTY,
  );
  return { toast, isOnTop: isModal ? modals.at(-1) === id : modals.length === 0 };
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
