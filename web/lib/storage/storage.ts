/** Local storage that a private window, a full disk or the server cannot turn into a crash. */

export function readStored(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Null removes the key. */
export function writeStored(key: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  } catch {
    // The choice then lasts as long as the page.
  }
}

const PRIVATE = "beanbelt.private.";

/** The name of the diary entries that wait for a network, which the shell has to know of. */
export const DIARY_OUTBOX = "diary-outbox";

/** A key, or a database's name, for what only one member may see. A logout removes it. */
export function privateKey(memberId: string, name: string): string {
  return `${PRIVATE}${memberId}.${name}`;
}

/** Whoever's it is. A browser holds the private keys of one member at most. */
export function findPrivateKey(name: string): string | undefined {
  return storedKeys().find((key) => key.startsWith(PRIVATE) && key.endsWith(`.${name}`));
}

export function forgetPrivate(isForgotten: (memberId?: string) => boolean): void {
  const goes = (key: string): boolean => key.startsWith(PRIVATE) && isForgotten(key.split(".")[2]);
  for (const key of storedKeys().filter(goes)) writeStored(key, null);
  void databaseNames().then((names) => {
    for (const name of names.filter(goes)) indexedDB.deleteDatabase(name);
  });
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

async function databaseNames(): Promise<string[]> {
  try {
    return (await indexedDB.databases()).flatMap(({ name }) => name ?? []);
  } catch {
    return [];
  }
}
