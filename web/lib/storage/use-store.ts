import { useSyncExternalStore } from "react";
import type { Store } from "./store.ts";
import { subscribe } from "./web-storage.ts";

/** A store's value, in step with other tabs. It is empty until the page is hydrated. */
export function useStore<Value>(store: Store<Value>): [Value, (value: Value) => void] {
  return [useSyncExternalStore(subscribe, store.read, () => store.empty), store.write];
}
