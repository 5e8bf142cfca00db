import type { VarietalId } from "#server/domain/school/coffees.ts";
import type { StepId } from "#server/domain/school/recipes.ts";
import type { GuideGrind, GuideMethod } from "./facts.ts";

export interface FreeGuideProse {
  readonly varietals: Record<
    VarietalId,
    Readonly<Record<"title" | "lead" | "buying" | "tasting", string>>
  >;
  readonly methods: {
    readonly [Method in GuideMethod]: {
      readonly name: string;
      readonly setUp: string;
      readonly steps: Record<StepId<Method>, string>;
    };
  };
  readonly grinds: Record<GuideGrind, string>;
  readonly labels: Record<
    "method" | "coffee" | "water" | "ratio" | "temperature" | "grind",
    string
  >;
  readonly headings: Record<"buying" | "recipe" | "tasting" | "adjusting", string>;
  readonly freshness: string;
  readonly adjusting: string;
  readonly timer: string;
  readonly footer: string;
}
