import { browserStorage } from "./web-storage.ts";

const PRIVATE = "beanbelt.private.";

/** The names of the diary's unsaved entries and of those that wait for a network, which the shell has to know of. */
export const DIARY_DRAFTS = "diary-drafts";
export const DIARY_OUTBOX = "diary-outbox";

/** A key, or a database's name, for what only one member may see. A logout removes it. */
export function privateKey(memberId: string, name: string): string {
  return `${PRIVATE}${memberId}.${name}`;
}

/** Finds the key without knowing its member. A browser holds the keys of one member at most. */
export function findPrivateKey(name: string): string | undefined {
  return browserStorage.keys().find((key) => key.startsWith(PRIVATE) && key.endsWith(`.${name}`));
}

/** Removes the keys and the databases of the members that `isForgotten` picks. */
export function forgetPrivate(isForgotten: (memberId?: string) => boolean): void {
  const goes = (key: string): boolean => key.startsWith(PRIVATE) && isForgotten(key.split(".")[2]);
  for (const key of browserStorage.keys().filter(goes)) browserStorage.write(key, null);
  void databaseNames().then((names) => {
    for (const name of names.filter(goes)) indexedDB.deleteDatabase(name);
  });
}

async function databaseNames(): Promise<string[]> {
  try {
    return (await indexedDB.databases()).flatMap(({ name }) => name ?? []);
  } catch {
    return [];
  }
}
