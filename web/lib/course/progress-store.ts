/** The browser's copy of a learner's progress. Pages read and write only this; `sync.ts` carries it. */
import { isObject } from "#server/domain/json.ts";
import {
  mergeProgress,
  NO_PROGRESS,
  NO_RESULT,
  type Progress,
} from "#server/domain/school/course/progress.ts";
import { withDefaults } from "#web/lib/storage/defaults.ts";
import { COURSE_UNSENT, COURSE_VISITOR, privateKey } from "#web/lib/storage/private-keys.ts";
import { objectStore, type Store, textStore } from "#web/lib/storage/store.ts";

/** A visitor's has its own name, so that at a login it reaches a member who has a copy here already. */
export function progressStore(memberId: string): Store<Progress | null> {
  return storeAt(privateKey(memberId, memberId === "" ? COURSE_VISITOR : "course"));
}

/** Set for as long as the server may lack some of a member's copy. */
export function unsentMark(memberId: string): Store<string | null> {
  return textStore(privateKey(memberId, COURSE_UNSENT));
}

/** Adds what `changeAt` makes of this moment. */
export function recordProgress(
  memberId: string,
  changeAt: (at: string) => Partial<Progress>,
): void {
  const store = progressStore(memberId);
  const known = store.read() ?? NO_PROGRESS;
  store.write({ ...known, ...mergeProgress(known, changeAt(momentAfter(known))) });
  if (memberId !== "") unsentMark(memberId).write("unsent");
}

/** Takes in what was done here before logging in. A visitor's fresh start does not undo a member's work. */
export function adoptVisitorsProgress(memberId: string): void {
  const handedOver = storeAt(privateKey(memberId, COURSE_VISITOR));
  const visitors = handedOver.read();
  if (visitors) recordProgress(memberId, () => ({ ...visitors, restartedAt: null }));
  handedOver.write(null);
}

/** Now, unless another device's clock has dated something later, which this must still follow. */
export function momentAfter({ restartedAt, lessons, steps, answers, tests }: Progress): string {
  const times = [restartedAt, ...[...lessons, ...steps, ...answers, ...tests].map(({ at }) => at)];
  const latest = Math.max(...times.map((time) => (time ? Date.parse(time) : 0)));
  return new Date(Math.max(Date.now(), latest + 1)).toISOString();
}

function storeAt(key: string): Store<Progress | null> {
  return objectStore({
    key,
    version: 1,
    defaults: NO_PROGRESS,
    revive: (stored) => ({ ...stored, ...wellFormed(stored) }),
  });
}

/** Only the fields that the API takes, of the items that have a date. */
export function wellFormed({ restartedAt, lessons, steps, answers, tests }: Progress): Progress {
  return {
    restartedAt: isInstant(restartedAt) ? restartedAt : null,
    lessons: itemsIn(lessons, {}),
    steps: itemsIn(steps, NO_RESULT),
    answers: itemsIn(answers, { isCorrect: false }),
    tests: itemsIn(tests, { score: 0 }),
  };
}

function itemsIn<Fields extends object>(
  items: readonly unknown[],
  fields: Fields,
): (Fields & { id: string; at: string })[] {
  const blank = { id: "", at: "", ...fields };
  return items
    .filter(isObject)
    .map((item) => Object.entries(withDefaults(blank, item)).filter(([name]) => name in blank))
    .map((entries) => Object.fromEntries(entries) as typeof blank)
    .filter(({ at }) => isInstant(at));
}

function isInstant(value: unknown): value is string {
  return typeof value === "string" && new Date(value).toJSON() === value;
}
