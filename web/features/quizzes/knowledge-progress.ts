import type { JsonObject } from "#server/domain/json.ts";
import { type Lesson, type OptionIndex, QUESTIONS } from "#web/content/quiz/facts.ts";
import { paths } from "#web/lib/paths.ts";
import { objectStore } from "#web/lib/storage/store.ts";
import { useStore } from "#web/lib/storage/use-store.ts";
import { tabStorage } from "#web/lib/storage/web-storage.ts";

export const OPTION_INDEXES: readonly OptionIndex[] = [0, 1, 2, 3];

export interface KnowledgeProgress {
  /** The question on show. One past the last means finished. */
  readonly index: number;
  /** The options submitted so far. The question on show is answered once it has one. */
  readonly answers: readonly OptionIndex[];
  /** Chosen, and not yet submitted. */
  readonly selected?: OptionIndex;
}

export const NOT_STARTED: KnowledgeProgress = { index: 0, answers: [] };

const knowledgeStore = objectStore({
  key: "knowledge-quiz",
  storage: tabStorage,
  version: 1,
  defaults: NOT_STARTED,
  revive: reviveKnowledge,
});

export function useKnowledgeProgress(): [KnowledgeProgress, (next: KnowledgeProgress) => void] {
  const [progress, save] = useStore(knowledgeStore);
  return [progress ?? NOT_STARTED, save];
}

export function reviveKnowledge(stored: JsonObject): KnowledgeProgress | undefined {
  const { index, answers, selected } = stored;
  if (!Array.isArray(answers) || !answers.every(isOption)) return undefined;
  if (answers.length > QUESTIONS.length || typeof index !== "number" || index < 0) return undefined;
  if (index !== answers.length && index !== answers.length - 1) return undefined;
  return { index, answers, selected: isOption(selected) ? selected : undefined };
}

function isOption(value: unknown): value is OptionIndex {
  return OPTION_INDEXES.some((option) => option === value);
}

/** The score in a link, if it is one that the quiz can give. */
export function readScore(search: URLSearchParams): number | undefined {
  const text = search.get("score") ?? "";
  return /^\d+$/.test(text) && Number(text) <= QUESTIONS.length ? Number(text) : undefined;
}

export function lessonPath(lesson: Lesson): string {
  switch (lesson.kind) {
    case "term":
      return paths.term(lesson.id);
    case "method":
    case "variable":
      return paths.brewingTopic(lesson.id);
    case "origin":
      return paths.origin(lesson.id);
    case "varietal":
      return paths.varietal(lesson.id);
    case "variety":
      return paths.variety(lesson.id);
  }
}
