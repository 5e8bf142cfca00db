import { expect, it } from "vitest";
import { readScore, reviveKnowledge } from "#web/features/quizzes/knowledge-progress.ts";
import { reviveLifestyle } from "#web/features/quizzes/lifestyle-progress.ts";

it("revives a knowledge quiz before and after an answer", () => {
  for (const progress of [
    { index: 1, answers: [3], selected: 0 },
    { index: 1, answers: [3, 0] },
  ]) {
    expect(reviveKnowledge(progress)).toEqual(progress);
  }
});

it.each([{}, { index: 5, answers: [1] }, { index: 1, answers: [4] }, { index: -1, answers: [] }])(
  "drops the impossible knowledge quiz %j",
  (stored) => expect(reviveKnowledge(stored)).toBeUndefined(),
);

it("takes a lifestyle quiz back to its first unknown answer", () => {
  const answers = { morning: "early-run", weekend: "moon-walk", dessert: "tart-sorbet" };
  expect(reviveLifestyle({ index: 3, answers })).toEqual({
    index: 1,
    answers: { morning: "early-run" },
  });
  expect(reviveLifestyle({ index: "3", answers })).toBeUndefined();
});

it("reads only a score that the quiz can give", () => {
  const scores = ["0", "8", "9", "-1", "2.5", "", "six"].map((score) =>
    readScore(new URLSearchParams({ score })),
  );
  expect(scores).toEqual([0, 8, ...Array(5).fill(undefined)]);
});
