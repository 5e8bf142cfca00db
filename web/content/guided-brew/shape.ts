import type { BrewMethod, Grind, StepId } from "#server/domain/school/recipes.ts";
import type { Marked } from "#web/content/markup.ts";

/** Plain text: it is read at a glance, and announced, while the timer runs. */
export interface TimerStep {
  title: string;
  instruction: string;
}

/** Quotes no weights or temperatures: the reader chooses the amounts and the unit. */
export interface MethodProse<Method extends BrewMethod> {
  meta: { title: string; description: string };
  name: string;
  summary: string;
  alt: string;
  equipment: readonly string[];
  /** What to do before starting the timer, in order. */
  preparation: readonly Marked[];
  steps: Record<StepId<Method>, TimerStep>;
  closing: string;
}

export interface GuidedBrewProse {
  meta: { title: string; description: string };
  hero: { eyebrow: string; title: string; lead: string };
  headings: Record<"recipe" | "equipment" | "preparation" | "steps" | "otherMethods", string>;
  grinds: Record<Grind, string>;
  methods: { [Method in BrewMethod]: MethodProse<Method> };
}
