import { DIARY_CAPACITY, IMPORT_LIMITS } from "#server/domain/diary/files.ts";
import type { JsonObject } from "#server/domain/json.ts";
import { LISTS } from "#server/modules/diary/transfer/format.ts";
import { ImportError, tooManyRows } from "#server/modules/diary/transfer/import/import-error.ts";
import { objectOf, recordsOf, surveyJson, type Text } from "./json.ts";

/** Our export's lists may be as long as a diary. */
const OUR_LISTS: readonly string[] = LISTS;

/** JSON that has been found whole and within the limits, and whose lists are read on demand. */
export interface JsonDiary {
  /** With its lists emptied. */
  readonly outline: JsonObject;
  readonly count: (list: string) => number;
  /** Each with its place in the list, from 1. */
  readonly records: (list: string) => AsyncIterable<[record: unknown, row: number]>;
  /** Continues a list with another text, which is a bare list. */
  readonly extend: (list: string, text: Text) => Promise<void>;
}

interface Part {
  readonly text: Text;
  /** The list's name in that text. */
  readonly name: string;
  count: number;
}

export async function surveyDiary(main: Text): Promise<JsonDiary> {
  const lists = new Map<string, { parts: Part[]; count: number }>();

  function note(list: string, text: Text, name: string): void {
    const found = lists.get(list) ?? { parts: [], count: 0 };
    lists.set(list, found);
    const last = found.parts.at(-1);
    if (last?.text === text) last.count += 1;
    else found.parts.push({ text, name, count: 1 });

    found.count += 1;
    const most = OUR_LISTS.includes(list) ? DIARY_CAPACITY.records : IMPORT_LIMITS.rows;
    if (found.count > most) throw tooManyRows(most);
  }

  return {
    outline: objectOf(await surveyJson(main, (list) => note(list, main, list))),
    count: (list) => lists.get(list)?.count ?? 0,
    async *records(list) {
      let row = 0;
      for (const { text, name, count } of lists.get(list)?.parts ?? []) {
        for await (const record of recordsOf(text, name, count)) yield [record, ++row];
      }
    },
    async extend(list, text) {
      if (!Array.isArray(await surveyJson(text, () => note(list, text, "")))) {
        throw new ImportError("DAMAGED_FILE", `A file that should continue ${list} is no list.`);
      }
    },
  };
}
