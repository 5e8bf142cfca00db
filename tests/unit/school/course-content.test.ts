import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LESSONS } from "#server/content/generated/lessons.ts";
import { LANGUAGE_TAGS, LOCALES } from "#server/domain/locales.ts";
import { EXERCISES } from "#server/domain/school/course/exercises.ts";
import { LESSON_IDS } from "#server/domain/school/course/outline.ts";
import { WIDGET_PARTS } from "#server/domain/school/course/widgets.ts";
import {
  breaking,
  hasSimplified,
  lacksFrenchSpacing,
  textsOf,
} from "#tests/support/translations.ts";
import { compileLesson } from "../../../scripts/course/compile.ts";
import { figuresIn } from "../../../scripts/course/figures.ts";

const lessonsIn = (locale) => LESSON_IDS.map((id) => LESSONS[id].prose[locale]);

describe("the compiler", () => {
  const compiled = (file: string, edit: (source: string) => string) =>
    compileLesson("extraction", (name) => {
      const source = readFileSync(`server/content/course/extraction/${name}.md`, "utf8");
      return name === file ? edit(source) : source;
    });
  const swap = (from, to) => (source) => source.replace(from, to);

  it.each([
    ["a changed figure", "fr", swap("19,5", "19,6"), /English has the figures 19.5/],
    ["an added figure", "ja", swap("19.5", "19.5、40"), /English lacks the figures 40/],
    ["a lost paragraph", "zh", swap(/(<!-- lesson -->\n\n).*\n\n/, "$1"), /The blocks are/],
    ["a lost section", "zh", swap(/\n## /, "\n"), /Here the English has/],
    ["a changed link", "fr", swap("#tds", "#dose"), /The links are/],
    ["a moved answer", "ja", swap(/\[x\](.*\n- )\[ \]/, "[ ]$1[x]"), /The answers are/],
    ["two right answers", "en", swap("[ ]", "[x]"), /one \[x\]/],
    ["an unknown term", "en", swap("#tds", "#tdz"), /no page or term at \/dictionary#tdz/],
    ["a misspelled marker", "fr", swap("<!-- exercise", "<!-- Exercice"), /marker misspelled/],
    ["HTML", "en", swap("<!-- lesson -->", "$&\n\nA <script>x</script>"), /no HTML/],
    ["a lost step", "ja", swap(/^3\. .*\n/m, ""), /needs 3 items/],
    ["a long lesson", "en", swap("<!-- lesson -->\n\n", `$&${"very ".repeat(300)}`), /not 600 to/],
    ["a source with no address", "sources", swap("](https:", "](javascript:"), /Each source is/],
  ])("names the file and the line of %s", (_, file, edit, message) => {
    const [fault] = compiled(file, edit).faults;
    expect(fault).toMatch(new RegExp(`^${file}\\.md:\\d+: `));
    expect(fault).toMatch(message);
  });

  it("reads a file with Windows line ends as the clean one", () => {
    expect(compiled("fr", swap(/\n/g, "\r\n")).lesson).toEqual(LESSONS.extraction);
  });

  it("reads a number as each language writes it", () => {
    const property = fc.property(fc.nat(1e9), fc.constantFrom(...LOCALES), (hundredths, locale) => {
      const written = new Intl.NumberFormat(LANGUAGE_TAGS[locale]).format(hundredths / 100);
      expect(figuresIn(`(${written} g), 7.`, locale)).toEqual([hundredths / 100, 7]);
    });
    fc.assert(property, { seed: 1 });
    expect([
      figuresIn("1.2 million", "en"),
      figuresIn("1,2 million", "fr"),
      figuresIn("120萬", "zh"),
      figuresIn("120万", "ja"),
    ]).toEqual(Array(4).fill([1_200_000]));
  });
});

describe.each(LOCALES)("in %s", (locale) => {
  const questions = lessonsIn(locale).flatMap((lesson) => lesson.questions);

  /** The share that someone gets right who picks by a measure, tossing a coin between equals. */
  function success(measure: (length: number, place: number, lengths: number[]) => number) {
    const chances = questions.map(({ options }) => {
      const lengths = options.map(({ text }) => text.length);
      const scores = lengths.map((length, place) => measure(length, place, lengths));
      const picked = options.filter((_, place) => scores[place] === Math.max(...scores));
      return Number(picked.some(({ isCorrect }) => isCorrect)) / picked.length;
    });
    return chances.reduce((sum, chance) => sum + chance) / chances.length;
  }

  it("neither an answer's place nor its length gives it away", () => {
    expect(questions.length).toBeGreaterThanOrEqual(120);
    const median = (lengths) => lengths.toSorted((a, b) => a - b)[1];
    const guesses = {
      first: success((_, place) => -place),
      second: success((_, place) => Number(place === 1)),
      last: success((_, place) => place),
      longest: success((length) => length),
      shortest: success((length) => -length),
      middling: success((length, _, lengths) => Number(length === median(lengths))),
    };
    // Chance is a third, and two standard deviations above it is 0.41.
    expect(Object.entries(guesses).filter(([, share]) => share > 0.41)).toEqual([]);
  });

  it("an exercise's text has the amounts that its timer is set to", () => {
    for (const id of LESSON_IDS) {
      const figures = figuresIn(JSON.stringify(LESSONS[id].prose[locale].exercise), locale);
      const amounts = EXERCISES[id].steps.flatMap((step) => Object.values(step.amounts ?? {}));
      expect(figures, id).toEqual(expect.arrayContaining(amounts));
    }
  });
});

it("each widget is in one lesson", () => {
  const used = lessonsIn("en").flatMap(({ sections }) =>
    sections.flatMap(({ widget }) => widget?.id ?? []),
  );
  expect(used.sort()).toEqual(Object.keys(WIDGET_PARTS).sort());
});

it("French is spaced, and Chinese is Traditional", () => {
  const isText = (text, path) => typeof text === "string" && !path.endsWith("vocabulary");
  const withoutEntities = (html) => html.replace(/&\w+;|<[^>]+>/g, "");
  const isUnspaced = (text, path) =>
    isText(text, path) && lacksFrenchSpacing(withoutEntities(text));
  const isSimplified = (text, path) => isText(text, path) && hasSimplified(text);
  expect(breaking(textsOf(lessonsIn("fr")), isUnspaced)).toEqual([]);
  expect(breaking(textsOf(lessonsIn("zh")), isSimplified)).toEqual([]);
});
