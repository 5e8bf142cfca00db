import * as lexicon from "./lexicon.ts";
import { TIME } from "./times.ts";

/** One character each, so that a sentence's shape can be matched with a regular expression. */
type Kind =
  | "d" // days
  | "n" // "2nd and 4th"
  | "t" // a time
  | "f" // "from"
  | "-" // "until"
  | "+" // "late"
  | "o" // "last order"
  | "s" // a service, such as "bar"
  | "x" // "closed"
  | "b" // "break"
  | "e" // "except"
  | "v" // "varies"
  | "i" // "irregular closings"
  | "~" // "roughly"
  | "*" // "never closed"
  | "h" // "if a holiday"
  | "u" // "open if a holiday"
  | "a" // the day after
  | "l" // some later day
  | ","
  | ";"
  | "("
  | ")";

export interface Word {
  readonly kind: Kind;
  /** For days, their selectors with commas between. Otherwise the text. */
  readonly value: string;
}

type Entry = readonly [RegExp, (text: string) => Word[]];

const word = (kind: Kind, value = ""): Word => ({ kind, value });

function entry(source: string, read: Entry[1]): Entry {
  // A Latin word must end where the match does.
  return [new RegExp(`(?:${source})(?:(?<![a-z])|(?![a-z]))`, "y"), read];
}

function means(source: string, ...kinds: Kind[]): Entry {
  return entry(source, (text) => kinds.map((kind) => word(kind, text)));
}

/** The first pattern that matches wins. */
const ENTRIES: readonly Entry[] = [
  means(lexicon.HARMLESS_NOTE),
  means(lexicon.NEVER_CLOSED, "*"),
  means(lexicon.IRREGULAR, "i"),
  means(lexicon.OPEN_IF_HOLIDAY, ";", "u"),
  means(`(?![a-z])${lexicon.IF_HOLIDAY}`, ";", "h"),
  means(lexicon.IF_HOLIDAY, "h"),
  means(lexicon.NEXT_DAY, "a"),
  means(lexicon.LATER_DAY, "l"),
  means(lexicon.LAST_ORDER, "o"),
  means(lexicon.BREAK, "b"),
  means(`${lexicon.SERVICE} ?(?:only|のみ)`, "v"),
  means("bar (?:in the evening|at night)", "+"),
  means(lexicon.SERVICE, "s"),
  entry(lexicon.ALL_DAY, () => [word("t", "00:00"), word("-"), word("t", "24:00")]),
  // In 水曜休み and 水曜を除く, the days come first and nothing that follows belongs to them.
  means(`(?<=[月火水木金土日祝曜始一二三四五六])(?!休日[ :]*\\d)${lexicon.CLOSED}`, "x", ";"),
  means("を?除く|以外|除外", "e", ";"),
  means("except(?: for)?|excluding|sauf", "e"),
  means(`(?=[a-z])${lexicon.CLOSED}`, "x"),
  ...Object.entries({ ...lexicon.VAGUE_DAYS, ...lexicon.DAY_NAMES }).map(([days, names]) =>
    entry(names, () => [word("d", days)]),
  ),
  means(lexicon.CLOSED, "x"),
  means("(?<=(?:[-~]|till?|until|to) ?)(?:late|last|close|closing)|ラスト|深夜(?! ?\\d)|\\+", "+"),
  means(lexicon.NTH, "n"),
  // A bare number before 月 or 日 is a month or a date.
  means(`(?!\\d+[月日])(?:${TIME.source})`, "t"),
  means("(?:from|opens(?: at)?|des|a partir de)(?= ?\\d)", "f"),
  means("[-~]+|to|through|thru|until|till?|closes|jusqu'a|au|a|から|より|至|到", "-"),
  means(lexicon.ROUGHLY, "~"),
  means(lexicon.VARIES, "v"),
  // "Closed Monday, open Sunday" does not list two closing days.
  means("(?:opening |business )?hours|open|horaires|ouverte?|[営營]業(?:時間)?|[;|\\n。※*]", ";"),
  means(lexicon.FILLER),
  // Google's lines as a JSON array.
  means('(?<=^\\[[^]*)"'),
  means("[,、/]", ","),
  means("\\(", "("),
  means("\\)", ")"),
];

/** Null if the text has any word that is not in the lexicon, since it could change everything. */
export function readWords(text: string): Word[] | null {
  const source = fold(withBothMeridiems(text));
  const words: Word[] = [];
  let position = 0;
  while (position < source.length) {
    const found = ENTRIES.find(([expression]) => {
      expression.lastIndex = position;
      return expression.test(source);
    });
    if (!found) return null;
    const [{ lastIndex }, read] = found;
    words.push(...read(source.slice(position, lastIndex)));
    position = lastIndex;
  }
  return words;
}

/** Google's lines name the half of the day once if both times are in it: "Monday: 7:00 – 9:00 PM". */
function withBothMeridiems(text: string): string {
  if (!/(?:day|星期.):\s/.test(text)) return text;
  return text
    .replace(/\b(\d\d?):\d\d(?=\s?–\s?(\d\d?):\d\d\s([AP]M))/g, (time, from, to, half: string) =>
      Number(from) % 12 <= Number(to) % 12 ? `${time} ${half}` : time,
    )
    .replace(/(上午)(\d\d?:\d\d\s?–\s?)(?=\d\d?:)/g, "$1$2$1");
}

function fold(text: string): string {
  return (
    text
      .normalize("NFKD")
      .replace(/[\u0300-\u036f\p{Cf}]/gu, "")
      .normalize("NFC")
      .toLowerCase()
      .replace(/[\p{Dash}〜∼]|(?<![ァ-ヶ])ー/gu, "-")
      .replaceAll("’", "'")
      .replace(/[^\S\n]+/g, " ")
      // In "10:00-18:00 土日 9:00-17:00", the days do not belong to the times before them.
      .replace(
        /(?<=[:\d]\d\d|\d(?= )|[分時點半])(?= ?[[【]?[月火水木金土日祝平週周星假每毎第年一二三四五六])/g,
        ",",
      )
  );
}

export function shapeOf(words: readonly Word[]): string {
  return words.map(({ kind }) => kind).join("");
}

export function valuesOf(words: readonly Word[], kind: Kind): string[] {
  return words.filter((word) => word.kind === kind).map(({ value }) => value);
}
