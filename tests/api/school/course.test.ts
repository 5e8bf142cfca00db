import { expect, test } from "vitest";
import { LESSONS } from "#server/content/generated/lessons.ts";
import { LOCALES, localize } from "#server/domain/locales.ts";
import { LESSON_IDS } from "#server/domain/school/course/outline.ts";
import {
  CourseUnitsDocument,
  DictionaryDocument,
  DictionaryTermDocument,
  LessonDocument,
} from "#tests/operations/course.generated.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const visitor = (await sharedSite()).visitor();
const textAt = async (path: string) => (await visitor.request(path)).text();

test("the course has six units of four lessons, in four languages", async () => {
  const titles = new Set();
  for (const locale of ["EN", "FR", "ZH", "JA"] as const) {
    const units = await visitor.run(CourseUnitsDocument, { locale });
    expect(units.map(({ lessons }) => lessons.length)).toEqual([4, 4, 4, 4, 4, 4]);
    for (const { title } of units.flatMap(({ lessons }) => lessons)) titles.add(title);
  }
  expect(titles.size).toBe(96);
});

test("a lesson has its text with links in its language, its exercise, questions and sources", async () => {
  const lesson = await visitor.run(LessonDocument, { id: "extraction", locale: "JA" });
  expect(lesson).toMatchObject({ unit: { id: "brewing" }, next: { id: "water" } });
  expect(lesson.sections[0].title).toBeNull();
  expect(lesson.sections[0].html).toContain('<a href="/dictionary/ja#extraction">');
  expect(lesson.sections.flatMap(({ widget }) => widget?.id ?? [])).toEqual(["control-chart"]);
  expect(lesson.exercise.steps).toHaveLength(3);
  expect(lesson.questions).toHaveLength(3);
  expect(lesson.furtherQuestions).toHaveLength(3);
  expect(lesson.sources.length).toBeGreaterThan(1);
  expect((await visitor.request(lesson.imageUrl)).status).toBe(200);

  expect((await visitor.run(LessonDocument, { id: "cleaning" })).next).toBeNull();
  expect(await visitor.run(LessonDocument, { id: "constructor" })).toBeNull();
});

test("the dictionary is served without its marks", async () => {
  const terms = await visitor.run(DictionaryDocument, { locale: "FR" });
  expect(terms).toHaveLength(70);
  expect(new Set(terms.map(({ categoryId }) => categoryId)).size).toBe(9);
  expect(terms.filter(({ inPractice }) => inPractice.includes("[["))).toEqual([]);

  const term = await visitor.run(DictionaryTermDocument, { id: "flat-white", locale: "JA" });
  expect(term).toMatchObject({ name: "フラットホワイト", category: "エスプレッソ" });
  expect(await visitor.run(DictionaryTermDocument, { id: "constructor" })).toBeNull();
});

test("no page holds the text of a lesson but that lesson's own", async () => {
  // The longest stretch of its opening that needs no escaping.
  const sampleOf = (id) =>
    LESSONS[id].prose.en.sections[0].html.split(/[^\w ,.]/).sort((a, b) => b.length - a.length)[0];
  const lessonsIn = async (path: string) => {
    const page = await textAt(path);
    return LESSON_IDS.filter((id) => page.includes(sampleOf(id)));
  };

  for (const id of LESSON_IDS) expect(await lessonsIn(`/learn/${id}`)).toEqual([id]);
  for (const path of ["/", "/learn", "/learn/practice", "/learn/test/tasting", "/search?q=milk"]) {
    expect(await lessonsIn(path), path).toEqual([]);
  }
});

test("the sitemap lists each lesson in each language, and an unknown one is not found", async () => {
  const sitemap = await textAt("/sitemap.xml");
  const addresses = LESSON_IDS.flatMap((id) => LOCALES.map((l) => localize(`/learn/${id}`, l)));
  expect(addresses.filter((address) => !sitemap.includes(`${address}</loc>`))).toEqual([]);
  for (const path of ["/learn/latte-art", "/learn/test/constructor/fr"]) {
    expect((await visitor.request(path)).status).toBe(404);
  }
});
