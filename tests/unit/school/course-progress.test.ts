import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LESSONS } from "#server/content/generated/lessons.ts";
import { LESSON_IDS, UNIT_IDS } from "#server/domain/school/course/outline.ts";
import {
  ANSWERS_KEPT,
  isComplete,
  mergeProgress,
  nextLessonId,
  NO_PROGRESS,
  NO_RESULT,
} from "#server/domain/school/course/progress.ts";
import { bankOf } from "#web/features/course/questions/bank.ts";
import { practiceRound, reviewsOf } from "#web/features/course/questions/review.ts";
import { wellFormed } from "#web/lib/course/progress-store.ts";

const DAY = 86_400_000;
const day = (number: number) => new Date(Date.UTC(2026, 0, 1) + number * DAY).toISOString();
const finished = (...ids: string[]) =>
  mergeProgress({ lessons: ids.map((id, index) => ({ id, at: day(index) })) });

describe("merging", () => {
  const at = fc.integer({ min: 0, max: 14 }).map(day);
  const some = (ids, fields = {}) =>
    fc.array(fc.record({ id: fc.constantFrom(...ids), at, ...fields }), { maxLength: 12 });
  const progress = fc.record({
    restartedAt: fc.option(at, { freq: 2 }),
    lessons: some(["body", "milk"]),
    steps: some(["body.1", "body.2"], { seconds: fc.nat(2) }),
    answers: some(["body.a"], { isCorrect: fc.boolean() }),
    tests: some(["tasting"], { score: fc.nat(8) }),
  });

  it("gives one result in any order, and however often", () => {
    const property = fc.property(progress, progress, progress, (a, b, c) => {
      const whole = mergeProgress(a, b, c);
      expect(mergeProgress(c, a, b)).toEqual(whole);
      expect(mergeProgress(whole, b, whole)).toEqual(whole);
      expect(whole.answers.length).toBeLessThanOrEqual(ANSWERS_KEPT);
    });
    fc.assert(property, { seed: 1 });
  });

  it("gives one result in any grouping", () => {
    const property = fc.property(progress, progress, progress, (...copies) => {
      const [a, b, c] = copies.map((copy) => ({ ...copy, restartedAt: null }));
      expect(mergeProgress(mergeProgress(a, b), c)).toEqual(mergeProgress(a, mergeProgress(b, c)));
    });
    fc.assert(property, { seed: 2 });
  });

  it("takes from storage only what the API would", () => {
    const stored = {
      ...NO_PROGRESS,
      restartedAt: 5,
      lessons: [null, { id: "body", at: "soon" }, { id: "milk", at: day(1), later: true }],
      steps: [{ id: "body.1", at: day(1) }],
    };
    expect(wellFormed(stored)).toEqual({
      ...NO_PROGRESS,
      lessons: [{ id: "milk", at: day(1) }],
      steps: [{ ...NO_RESULT, id: "body.1", at: day(1) }],
    });
  });
});

it("the next lesson follows the last one finished, and then returns to those skipped", () => {
  expect(nextLessonId(NO_PROGRESS)).toBe("your-kit");
  expect(nextLessonId(finished("extraction", "strength"))).toBe("water");
  expect(nextLessonId(finished("your-kit", "cleaning"))).toBe("reading-a-bag");
  expect(nextLessonId(finished(...LESSON_IDS))).toBeUndefined();
});

it("the course is complete with every lesson and a pass in every test", () => {
  const scoring = (last: number) =>
    mergeProgress(finished(...LESSON_IDS), {
      tests: UNIT_IDS.map((id, index) => ({ id, at: day(30), score: index < 5 ? 6 : last })),
    });
  expect([isComplete(scoring(5)), isComplete(scoring(6))]).toEqual([false, true]);
});

describe("practice", () => {
  const bank = bankOf(
    LESSON_IDS.map((id) => {
      const { title, questions } = LESSONS[id].prose.en;
      return { id, title, questions: questions.slice(0, 3), furtherQuestions: questions.slice(3) };
    }),
  );
  const idsOf = (lessonId) => bank.flatMap(({ id, lesson }) => (lesson.id === lessonId ? id : []));
  const [missed, known, stale, ...unseen] = idsOf("water");

  it("starts a newcomer on questions that no lesson will ask", () => {
    expect(practiceRound(bank, NO_PROGRESS, new Date())).toEqual([
      ...idsOf("your-kit").slice(3),
      ...idsOf("reading-a-bag").slice(3, 5),
    ]);
  });

  it("asks what was missed, then what is due, then what is new in finished lessons", () => {
    const progress = mergeProgress(finished("water"), {
      answers: [
        { id: stale, at: day(0), isCorrect: true },
        { id: known, at: day(20), isCorrect: true },
        { id: missed, at: day(20), isCorrect: false },
      ],
    });
    expect(practiceRound(bank, progress, new Date(day(20.5)))).toEqual([missed, stale, ...unseen]);
  });

  it("waits longer after each right answer, and not at all after a miss", () => {
    const answers = [];
    let at = day(0);
    const waits = [true, true, true, false].map((isCorrect) => {
      answers.push({ id: known, at, isCorrect });
      const [{ due }] = reviewsOf(bank, mergeProgress({ answers }));
      const wait = (due.getTime() - Date.parse(at)) / DAY;
      at = due.toISOString();
      return wait;
    });
    expect(waits[0]).toBeGreaterThanOrEqual(1);
    expect(waits[1]).toBeGreaterThan(waits[0]);
    expect(waits[2]).toBeGreaterThan(waits[1]);
    expect(waits[3]).toBeLessThan(0.01);
  });
});
