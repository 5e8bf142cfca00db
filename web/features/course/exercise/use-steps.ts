import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router-dom";
import { localize } from "#server/domain/locales.ts";
import type { BuiltInId } from "#server/domain/school/built-in-recipes.ts";
import { EXERCISES, type ExerciseStep, stepIdOf } from "#server/domain/school/course/exercises.ts";
import type { LessonId } from "#server/domain/school/course/outline.ts";
import type { DoneStep, Progress } from "#server/domain/school/course/progress.ts";
import type { ItemFragment } from "#web/features/course/course.generated.ts";
import { type ActiveStep, activeStepStore, BLANK_STEP } from "#web/lib/course/active-step.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { paths } from "#web/lib/paths.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { recordActiveStep } from "./record-step.ts";

export interface Step extends ItemFragment {
  readonly id: string;
  readonly tool: ExerciseStep["tool"];
  readonly done: DoneStep | undefined;
  /** Opens its tool. */
  readonly start: () => void;
  /** Opens the diary on the cup that was timed. */
  readonly log: () => void;
}

interface Lesson {
  readonly id: LessonId;
  readonly title: string;
  readonly steps: readonly ItemFragment[];
}

export function useSteps(lesson: Lesson, progress: Progress, brewer?: BuiltInId): Step[] {
  const { t } = useTranslation("course");
  const navigate = useNavigate();
  const locale = useLocale();
  const memberId = useAuth().member?.id ?? "";

  // Coming back to the lesson ends a step that was done. One that was not goes on, in another tab.
  useEffect(() => {
    const store = activeStepStore(memberId);
    const step = store.read();
    if (step?.lessonId !== lesson.id || !step.result) return;
    recordActiveStep(memberId);
    store.write(null);
  }, [memberId, lesson.id]);

  return EXERCISES[lesson.id].steps.flatMap((step, index) => {
    const words = lesson.steps[index];
    if (!words) return [];
    const id = stepIdOf(lesson.id, index);
    const done = progress.steps.find((one) => one.id === id);
    const title = t("exercise.stepTitle", { lesson: lesson.title, step: words.label });

    function open(path: string, setup: Partial<ActiveStep>): void {
      const active = { id, lessonId: lesson.id, tool: step.tool, title, startedAt: Date.now() };
      activeStepStore(memberId).write({ ...BLANK_STEP, ...active, ...setup });
      void navigate(localize(path, locale));
    }

    return {
      ...words,
      id,
      tool: step.tool,
      done,
      start: () => open(...openingOf(step, brewer)),
      log: () =>
        done &&
        open(entryPathOf(done), {
          tool: "diary",
          result: { ...done, entryId: null },
          isRecorded: true,
        }),
    };
  });
}

function openingOf(step: ExerciseStep, brewer = ""): [path: string, setup: Partial<ActiveStep>] {
  switch (step.tool) {
    case "timer": {
      const { recipeId = brewer, amounts, isReground = false } = step;
      const adjustments = amounts ? { ...amounts, celsius: null, seconds: null } : null;
      return [paths.guidedBrew(recipeId), { recipeId, adjustments, isReground }];
    }
    case "diary":
      return [paths.newDiaryEntry(), {}];
    case "bag":
      return [paths.newBag, {}];
    case "wheel":
      return [`${paths.flavorCategory(step.category)}#wheel`, {}];
    case "map":
      return [paths.citiesWithoutChains, {}];
  }
}

function entryPathOf(cup: DoneStep): string {
  return paths.newDiaryEntry({
    recipe: cup.recipeId ?? undefined,
    method: cup.methodId ?? undefined,
    dose: cup.doseGrams ?? undefined,
    [cup.methodId === "espresso" ? "yield" : "water"]: cup.waterGrams ?? undefined,
    grind: cup.grindId ?? undefined,
    seconds: cup.seconds ?? undefined,
  });
}
