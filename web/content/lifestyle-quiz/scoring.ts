import { VARIETAL_IDS, type VarietalId } from "#server/domain/school/coffees.ts";
import { LIFESTYLE_QUESTIONS, type LifestyleOptionId, type LifestyleQuestionId } from "./facts.ts";

/** The option chosen for each question answered so far. */
export type LifestyleAnswers = Partial<Record<LifestyleQuestionId, LifestyleOptionId>>;

export function pointsFor(varietal: VarietalId, answers: LifestyleAnswers): number {
  return LIFESTYLE_QUESTIONS.reduce((total, { id, options }) => {
    const chosen = options.find((option) => option.id === answers[id]);
    return total + (chosen?.points[varietal] ?? 0);
  }, 0);
}

/** The varietal with the most points. A tie goes to the earlier in `VARIETAL_IDS`. */
export function matchVarietal(answers: LifestyleAnswers): VarietalId {
  return VARIETAL_IDS.reduce((leader, varietal) =>
    pointsFor(varietal, answers) > pointsFor(leader, answers) ? varietal : leader,
  );
}
