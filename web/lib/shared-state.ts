import { useSyncExternalStore } from "react";

/** A value that lives as long as the tab's page does, outside any component. */
export interface SharedState<Value> {
  readonly initial: Value;
  readonly get: () => Value;
  readonly set: (value: Value) => void;
  /** Calls the listener after each change, until the returned function is called. */
  readonly subscribe: (listener: () => void) => () => void;
}

export function sharedState<Value>(initial: Value): SharedState<Value> {
  const listeners = new Set<() => void>();
  let current = initial;
  return {
    initial,
    get: () => current,
    set(value) {
      if (value === current) return;
      current = value;
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** It has its initial value until the page is hydrated. */
export function useSharedState<Value>({ initial, get, subscribe }: SharedState<Value>): Value {
  return useSyncExternalStore(subscribe, get, () => initial);
}
