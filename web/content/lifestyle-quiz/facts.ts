import type { VarietalId } from "#server/domain/school/coffees.ts";

interface Scored {
  readonly id: string;
  readonly points: Record<VarietalId, 1 | 2 | 3>;
}

/**
 * Bourbon stands for comfort and company, Typica for calm and tradition, SL28 for energy and
 * Geisha for curiosity. Within a question each varietal earns 3 once and 2 once, so none is favored.
 */
export const LIFESTYLE_QUESTIONS = [
  {
    id: "morning",
    options: [
      { id: "early-run", points: { bourbon: 1, typica: 2, sl28: 3, geisha: 1 } },
      { id: "long-breakfast", points: { bourbon: 3, typica: 1, sl28: 1, geisha: 2 } },
      { id: "quiet-ritual", points: { bourbon: 2, typica: 3, sl28: 1, geisha: 1 } },
      { id: "new-route", points: { bourbon: 1, typica: 1, sl28: 2, geisha: 3 } },
    ],
  },
  {
    id: "weekend",
    options: [
      { id: "exhibition", points: { bourbon: 1, typica: 2, sl28: 1, geisha: 3 } },
      { id: "steep-trail", points: { bourbon: 1, typica: 1, sl28: 3, geisha: 2 } },
      { id: "full-table", points: { bourbon: 3, typica: 1, sl28: 2, geisha: 1 } },
      { id: "favorite-book", points: { bourbon: 2, typica: 3, sl28: 1, geisha: 1 } },
    ],
  },
  {
    id: "dessert",
    options: [
      { id: "caramel-cake", points: { bourbon: 3, typica: 2, sl28: 1, geisha: 1 } },
      { id: "almond-cookie", points: { bourbon: 2, typica: 3, sl28: 1, geisha: 1 } },
      { id: "jasmine-peach", points: { bourbon: 1, typica: 1, sl28: 2, geisha: 3 } },
      { id: "tart-sorbet", points: { bourbon: 1, typica: 1, sl28: 3, geisha: 2 } },
    ],
  },
  {
    id: "travel",
    options: [
      { id: "old-town", points: { bourbon: 1, typica: 3, sl28: 1, geisha: 2 } },
      { id: "remote-village", points: { bourbon: 1, typica: 1, sl28: 2, geisha: 3 } },
      { id: "road-trip", points: { bourbon: 2, typica: 1, sl28: 3, geisha: 1 } },
      { id: "country-house", points: { bourbon: 3, typica: 2, sl28: 1, geisha: 1 } },
    ],
  },
  {
    id: "music",
    options: [
      { id: "live-rock", points: { bourbon: 2, typica: 1, sl28: 3, geisha: 1 } },
      { id: "solo-piano", points: { bourbon: 1, typica: 3, sl28: 1, geisha: 2 } },
      { id: "old-songs", points: { bourbon: 3, typica: 2, sl28: 1, geisha: 1 } },
      { id: "new-sounds", points: { bourbon: 1, typica: 1, sl28: 2, geisha: 3 } },
    ],
  },
  {
    id: "friends",
    options: [
      { id: "warm-welcome", points: { bourbon: 3, typica: 2, sl28: 1, geisha: 1 } },
      { id: "rare-finds", points: { bourbon: 1, typica: 1, sl28: 2, geisha: 3 } },
      { id: "steady-advice", points: { bourbon: 2, typica: 3, sl28: 1, geisha: 1 } },
      { id: "bold-plans", points: { bourbon: 1, typica: 1, sl28: 3, geisha: 2 } },
    ],
  },
] as const satisfies readonly { id: string; options: readonly [Scored, Scored, Scored, Scored] }[];

type LifestyleQuestion = (typeof LIFESTYLE_QUESTIONS)[number];
export type LifestyleQuestionId = LifestyleQuestion["id"];
export type LifestyleOptionId = LifestyleQuestion["options"][number]["id"];
