import { useMemo } from "react";
import type { Guide } from "#web/features/guided-brew/guide.ts";
import { useActiveStep } from "#web/lib/course/active-step.ts";
import { adjustmentsIn, NO_SETUP, type Setup, setupStore } from "#web/lib/diary/setup.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { useStore } from "#web/lib/storage/use-store.ts";

interface SetUp {
  readonly guide: Guide;
  readonly setup: Setup;
  readonly isNew: boolean;
  readonly change: (changes: Partial<Setup>) => void;
}

/** How a recipe was last set up, under whatever an exercise of the course asks for. */
export function useSetup(written: Guide): SetUp {
  const [stored, remember] = useStore(setupStore(useAuth().member?.id ?? "", written.id));
  const exercise = useActiveStep("timer");
  const step = exercise.step?.recipeId === written.id ? exercise.step : null;
  const { isReground = false, adjustments = null } = step ?? {};
  const usual = stored ?? NO_SETUP;

  const guide = useMemo(
    () => (isReground ? { ...written, recipe: { ...written.recipe, grindId: null } } : written),
    [written, isReground],
  );
  const setup = useMemo(
    () => ({ ...usual, ...(adjustments && adjustmentsIn(adjustments)) }),
    [usual, adjustments],
  );
  return {
    guide,
    setup,
    isNew: stored === null,
    change(changes) {
      const changed = { ...setup, ...changes };
      if (adjustments) exercise.adjust(adjustmentsIn(changed));
      remember({ ...changed, ...(adjustments && adjustmentsIn(usual)) });
    },
  };
}
