import { browserStorage } from "./web-storage.ts";

const PRIVATE = "beanbelt.private.";

/** The shell has to know of these: the diary's unsaved entries, its database, and the start of each waiting change's name. */
export const DIARY_DRAFTS = "diary-drafts";
export const DIARY_COPY = "diary";
export const DIARY_CHANGE = "diary-change.";
/** Where the first release keeps entries that wait for a network. */
export const FIRST_OUTBOX = "diary-outbox";
/** Likewise of the course: a visitor's progress, the mark of a member's that is unsent, and an exercise's step. */
export const COURSE_VISITOR = "course-visitor";
export const COURSE_UNSENT = "course-unsent";
export const COURSE_STEP = "course-step";

/** A key, or a database's name, for what only one member may see. A logout removes it. A visitor's id is empty. */
export function privateKey(memberId: string, name: string): string {
  return `${PRIVATE}${memberId}.${name}`;
}

/** Whether any of that member's keys has a name that starts with one of these. */
export function hasPrivate(memberId: string, ...names: string[]): boolean {
  const starts = names.map((name) => privateKey(memberId, name));
  return browserStorage.keys().some((key) => starts.some((start) => key.startsWith(start)));
}

/** The members who have something in this browser. */
export function privateOwners(): string[] {
  const keys = browserStorage.keys().filter((key) => key.startsWith(PRIVATE));
  return [...new Set(keys.flatMap((key) => key.split(".")[2] ?? []))].filter(Boolean);
}

/** What a visitor has stored becomes the member's, unless they have something of that name. */
export function handOverTo(memberId: string): void {
  const visitors = privateKey("", "");
  for (const key of browserStorage.keys().filter((one) => one.startsWith(visitors))) {
    const own = privateKey(memberId, key.slice(visitors.length));
    if (browserStorage.read(own) === null) browserStorage.write(own, browserStorage.read(key));
  }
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

/** The server has all that is in it, so it does not wait for its member as their unsent work does. */
export function forgetDiaryCopy(memberId: string): void {
  void databaseNames().then((names) => {
    const name = privateKey(memberId, DIARY_COPY);
    if (names.includes(name)) indexedDB.deleteDatabase(name);
  });
}

async function databaseNames(): Promise<string[]> {
  try {
    return (await indexedDB.databases()).flatMap(({ name }) => name ?? []);
  } catch {
    return [];
  }
}
