/** Guesses what a column holds from its header's words, its unit and its values together. */
import { wordKey } from "#server/domain/search-text.ts";
import { type HeaderWords, headerWords } from "./header-words.ts";

/** Words stand between spaces. One of several parts is joined by `_`. */
export interface FieldWords {
  /** Each names the field, even after words that we do not know. */
  readonly names?: string;
  /** Each suggests it, if the values fit and no word is unknown. With `beside`, it names it. */
  readonly hints?: string;
  /** Words that go with this field, although they may name another. */
  readonly beside?: string;
  /** As `beside`, but a header without them is likelier. */
  readonly lesser?: string;
  /** The header must also have one of these. */
  readonly needs?: string;
  /** What `Vocabulary.measureOf` gives for its units. */
  readonly measure?: string;
  /** Its unit is enough, with no words or only those of `beside`: "shot_s". */
  readonly isNamedByUnit?: boolean;
  readonly fits?: (value: string, unit: string) => boolean;
  /** Hardly any other column has values that fit, so unknown words may stand anywhere. */
  readonly isTelling?: boolean;
}

export interface Vocabulary<Field extends string> {
  /** Of two that suit a column equally, the earlier has it. */
  readonly fields: Readonly<Record<Field, FieldWords>>;
  /** Words that change nothing. */
  readonly neutral: string;
  /** Words that make a header about something else, as "room" does in "room temperature". */
  readonly contrary: string;
  readonly measureOf?: (unit: string) => string | undefined;
}

export interface Guess<Field> {
  readonly field: Field;
  readonly score: number;
}

export interface Guesser<Field> {
  /** The header's unit as a `wordKey`, or an empty string. */
  readonly unitOf: (header: string) => string;
  /** The best first. Without values, it goes by the header alone. */
  readonly guess: (header: string, values?: readonly string[]) => Guess<Field>[];
}

interface Header extends HeaderWords {
  readonly unit: string;
  /** As in `name:de`, where the last word must mean something after all. */
  readonly endsNeutral: boolean;
}

const SCORES = { name: 30, hint: 20, fit: 5, misfit: -12, unknown: -16, lesser: -1 };
const SAMPLE_SIZE = 200;
/** Patterns are quick on so little, and no quantity or date is longer. */
const LONGEST_VALUE = 100;

function wordSet(words = ""): Set<string> {
  return new Set(words.split(" ").filter(Boolean).map(wordKey));
}

export function createGuesser<Field extends string>(vocabulary: Vocabulary<Field>): Guesser<Field> {
  const { measureOf = () => undefined } = vocabulary;
  const fields = (Object.entries(vocabulary.fields) as [Field, FieldWords][]).map(
    ([field, { names, hints, beside = "", lesser = "", needs, ...traits }]) => ({
      ...traits,
      field,
      names: wordSet(names),
      hints: wordSet(hints),
      beside: wordSet(`${beside} ${lesser}`),
      lesser: wordSet(lesser),
      needs: wordSet(needs),
    }),
  );
  const neutral = wordSet(vocabulary.neutral);
  const meaningful = new Set([
    ...wordSet(vocabulary.contrary),
    ...fields.flatMap(({ names, hints, needs }) => [...names, ...hints, ...needs]),
  ]);
  const known = new Set([
    ...neutral,
    ...meaningful,
    ...fields.flatMap(({ beside }) => [...beside]),
  ]);

  /** A unit ends a header, or opens its brackets. */
  function read(header: string): Header {
    const { main, aside } = headerWords(header, known, (word) => measureOf(word) !== undefined);
    const [last = "", opening = ""] = [main.at(-1), aside.find((word) => !/^(in|en)$/u.test(word))];
    const unit = [opening, meaningful.has(last) ? "" : last].find(measureOf) ?? "";
    const counts = (word: string): boolean => word !== unit && !neutral.has(word);
    return {
      main: main.filter(counts),
      aside: aside.filter(counts),
      unit,
      endsNeutral: neutral.has(last),
    };
  }

  function scoreOf(
    {
      names,
      hints,
      beside,
      lesser,
      needs,
      measure,
      fits,
      isTelling,
      isNamedByUnit,
    }: (typeof fields)[number],
    { main, aside, unit, endsNeutral }: Header,
    values: readonly string[],
  ): number {
    const words = [...main, ...aside];
    const isOwn = (word: string): boolean =>
      [names, hints, beside, needs].some((set) => set.has(word));
    if (unit && measureOf(unit) !== measure) return 0;
    if (main.some((word) => meaningful.has(word) && !isOwn(word))) return 0;
    if (needs.size > 0 && !words.some((word) => needs.has(word))) return 0;

    const isUnknown = (word: string): boolean => !isOwn(word) && !/^\d/u.test(word);
    const hint = main.find((word) => hints.has(word));
    const head = main.findLastIndex((word) => names.has(word));
    const isQualified = unit !== "" || main.some((word) => word !== hint && beside.has(word));
    const isNamed = head >= 0 || (hint !== undefined && isQualified);
    if (!isNamed && hint === undefined && !(unit && isNamedByUnit)) return 0;

    const fitting = values.filter((value) => fits?.(value.slice(0, LONGEST_VALUE), unit));
    const doesFit = fitting.length > 0 && fitting.length >= values.length / 2;
    const misfits = fits !== undefined && values.length > 0 && !doesFit;
    // The last noun says what a header is about: "water hardness" is no water.
    const isDoubtful = main.some(isUnknown);
    const endsUnknown = main.slice(head + 1).some(isUnknown) && !unit && !(isTelling && doesFit);
    if (isDoubtful && (head < 0 || endsUnknown)) return 0;
    if (misfits && (isDoubtful || !isNamed)) return 0;

    const isLesser =
      endsNeutral ||
      aside.some(isUnknown) ||
      main.some((word) => lesser.has(word) || Number(word) > 1);
    return (
      (isNamed ? SCORES.name : SCORES.hint) +
      (doesFit ? SCORES.fit : misfits ? SCORES.misfit : 0) +
      (isDoubtful ? SCORES.unknown : 0) +
      (isLesser ? SCORES.lesser : 0)
    );
  }

  return {
    unitOf: (header) => read(header).unit,
    guess(header, values = []) {
      const [words, sample] = [read(header), values.slice(0, SAMPLE_SIZE)];
      const guesses = fields
        .map((one) => ({ field: one.field, score: scoreOf(one, words, sample) }))
        .filter(({ score }) => score > 0)
        .sort((a, b) => b.score - a.score);
      // Values that fit one meaning well rule out those that they do not fit.
      const isSure = (guesses[0]?.score ?? 0) > SCORES.name;
      return guesses.filter(({ score }) => !isSure || score > SCORES.name + SCORES.misfit);
    },
  };
}
