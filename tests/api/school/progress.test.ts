import { expect, test } from "vitest";
import { LESSONS } from "#server/content/generated/lessons.ts";
import {
  CourseProgressDocument,
  SaveCourseProgressDocument,
} from "#tests/operations/course.generated.ts";
import { signedInAgain } from "#tests/support/accounts/accounts.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const site = await sharedSite();

const QUESTION = LESSONS.strength.prose.en.questions[0].id;
const day = (number: number) => new Date(Date.UTC(2026, 0, number)).toISOString();
const save = (client, input) => client.run(SaveCourseProgressDocument, { input });
const read = async (client) => (await client.run(CourseProgressDocument, {})).courseProgress;

test("two devices that save at once, and twice, lose nothing and repeat nothing", async () => {
  const phone = await site.member();
  const laptop = await signedInAgain(site, phone);
  const fromPhone = {
    lessons: [{ id: "your-kit", at: day(1) }],
    steps: [{ id: "strength.1", at: day(3), doseGrams: 15, waterGrams: 180 }],
    answers: [{ id: QUESTION, at: day(1), isCorrect: false }],
    tests: [{ id: "brewing", at: day(1), score: 7 }],
  };
  const fromLaptop = {
    lessons: [{ id: "strength", at: day(2) }],
    steps: [{ id: "strength.1", at: day(2), doseGrams: 20 }],
    answers: [{ id: QUESTION, at: day(2), isCorrect: true }],
    tests: [{ id: "brewing", at: day(2), score: 3 }],
  };
  await Promise.all([1, 2].flatMap(() => [save(phone, fromPhone), save(laptop, fromLaptop)]));

  expect(await read(laptop)).toMatchObject({
    nextLessonId: "extraction",
    lessons: [...fromLaptop.lessons, ...fromPhone.lessons],
    steps: [{ id: "strength.1", doseGrams: 15, waterGrams: 180, entryId: null }],
    answers: [...fromPhone.answers, ...fromLaptop.answers],
    tests: [{ id: "brewing", score: 7 }],
  });
  expect(await read(await site.member())).toMatchObject({ lessons: [], nextLessonId: "your-kit" });
});

test("starting over holds against a device that still has the old progress", async () => {
  const member = await site.member();
  const old = { lessons: [{ id: "your-kit", at: day(1) }] };
  await save(member, old);
  await save(member, { restartedAt: day(2), lessons: [{ id: "body", at: day(3) }] });
  expect((await save(member, old)).lessons).toEqual([{ id: "body", at: day(3) }]);
});

test("what the course lacks is left out, and a date far ahead becomes the present", async () => {
  const saved = await save(await site.member(), {
    restartedAt: "2998-01-01T00:00:00Z",
    lessons: [
      { id: "latte-art", at: day(1) },
      { id: "body", at: "2999-01-01T00:00:00Z" },
    ],
    steps: [{ id: "strength.4", at: day(1) }],
    answers: [{ id: "strength.removed\u0000", at: day(1), isCorrect: true }],
    tests: [{ id: "constructor", at: day(1), score: 8 }],
  });
  expect(saved).toMatchObject({ lessons: [{ id: "body" }], steps: [], answers: [], tests: [] });
  expect(Date.parse(saved.lessons[0].at)).toBeLessThanOrEqual(Date.now());
});

test("an impossible score, figure or id is refused by its path, and nothing is saved", async () => {
  const member = await site.member();
  const refusal = await save(member, {
    lessons: [{ id: "body", at: day(1) }],
    tests: [{ id: "tasting", at: day(1), score: 9 }],
    steps: [{ id: "body.1", at: day(1), doseGrams: -1, entryId: "a\u0000b" }],
  });
  expect(refusal.issues.map(({ path, code }) => `${path.join(".")} ${code}`)).toEqual([
    "tests.0.score OUT_OF_RANGE",
    "steps.0.doseGrams OUT_OF_RANGE",
    "steps.0.entryId UNKNOWN_VALUE",
  ]);
  expect((await read(member)).lessons).toEqual([]);
});
