import { useSyncExternalStore } from "react";
import { readStored, writeStored } from "./storage.ts";

/** What storage refused to keep, so that it still lasts as long as the page. */
const unsaved = new Map<string, string | null>();
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener("storage", listener);
  return () => {
    listeners.delete(listener);
    removeEventListener("storage", listener);
  };
}

/** The value at this moment, for code that outlives the render that started it. */
export function storedNow(key: string): string | null {
  return unsaved.has(key) ? (unsaved.get(key) ?? null) : readStored(key);
}

function write(key: string, value: string | null): void {
  writeStored(key, value);
  if (readStored(key) === value) unsaved.delete(key);
  else unsaved.set(key, value);
  for (const listener of listeners) listener();
}

/** A value in local storage, in step with other tabs. It is null until the page is hydrated. */
export function useStored(key: string): [string | null, (value: string | null) => void] {
  const value = useSyncExternalStore(
    subscribe,
    () => storedNow(key),
    () => null,
  );
  return [value, (next) => write(key, next)];
}
