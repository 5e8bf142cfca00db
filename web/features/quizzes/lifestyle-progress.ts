import type { JsonObject } from "#server/domain/json.ts";
import { LIFESTYLE_QUESTIONS } from "#web/content/lifestyle-quiz/facts.ts";
import type { LifestyleAnswers } from "#web/content/lifestyle-quiz/scoring.ts";
import { objectStore } from "#web/lib/storage/store.ts";
import { useStore } from "#web/lib/storage/use-store.ts";
import { tabStorage } from "#web/lib/storage/web-storage.ts";

export interface LifestyleProgress {
  /** The question on show. One past the last means finished. */
  readonly index: number;
  readonly answers: LifestyleAnswers;
}

export const NOT_STARTED: LifestyleProgress = { index: 0, answers: {} };

const lifestyleStore = objectStore({
  key: "lifestyle-quiz",
  storage: tabStorage,
  version: 1,
  defaults: NOT_STARTED,
  revive: reviveLifestyle,
});

export function useLifestyleProgress(): [LifestyleProgress, (next: LifestyleProgress) => void] {
  const [progress, save] = useStore(lifestyleStore);
  return [progress ?? NOT_STARTED, save];
}

/** Keeps the answers up to the first that is missing or unknown, and goes no further than that. */
export function reviveLifestyle(stored: JsonObject): LifestyleProgress | undefined {
  const { index } = stored;
  if (typeof index !== "number" || !Number.isInteger(index) || index < 0) return undefined;

  const chosen = Object.values(stored.answers ?? {});
  const answers: LifestyleAnswers = {};
  for (const { id, options } of LIFESTYLE_QUESTIONS) {
    const option = options.find((candidate) => chosen.includes(candidate.id));
    if (!option) break;
    answers[id] = option.id;
  }
  return { index: Math.min(index, Object.keys(answers).length), answers };
}
