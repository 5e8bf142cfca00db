/** The browser's storage, which a private window, a full disk or the server cannot make throw. */

export interface WebStorage {
  readonly keys: () => string[];
  readonly read: (key: string) => string | null;
  /**
   * Null removes the key. If the browser refuses, or `mayReplace` does on seeing what is saved,
   * the text is kept in memory for as long as the page lasts.
   */
  readonly write: (
    key: string,
    text: string | null,
    mayReplace?: (saved: string | null) => boolean,
  ) => void;
}

const listeners = new Set<() => void>();

export const browserStorage = webStorage("localStorage");
export const tabStorage = webStorage("sessionStorage");

/** Calls the listener after any write, in this tab or another. */
export function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener("storage", listener);
  return () => {
    listeners.delete(listener);
    removeEventListener("storage", listener);
  };
}

/** Asks the browser not to clear the site's storage when it is short of room or the site goes unvisited. */
export function askToKeepStorage(): void {
  // There is no such request without HTTPS.
  if ("storage" in navigator) navigator.storage.persist().catch(() => false);
}

function webStorage(name: "localStorage" | "sessionStorage"): WebStorage {
  const unsaved = new Map<string, string | null>();

  function attempt<Result>(work: (storage: Storage) => Result): Result | undefined {
    try {
      return work(globalThis[name]);
    } catch {
      return undefined;
    }
  }

  const saved = (key: string): string | null => attempt((storage) => storage.getItem(key)) ?? null;
  const read = (key: string): string | null =>
    unsaved.has(key) ? (unsaved.get(key) ?? null) : saved(key);

  return {
    keys: () =>
      [...new Set([...(attempt(Object.keys) ?? []), ...unsaved.keys()])].filter(
        (key) => read(key) !== null,
      ),
    read,
    write(key, text, mayReplace = () => true) {
      if (mayReplace(saved(key))) {
        attempt((storage) =>
          text === null ? storage.removeItem(key) : storage.setItem(key, text),
        );
      }
      if (saved(key) === text) unsaved.delete(key);
      else unsaved.set(key, text);
      for (const listener of listeners) listener();
    },
  };
}
