/** Reads JSON whose bulk is lists of records, with one record in memory at a time. */
import { JSONParser } from "@streamparser/json";
import { IMPORT_LIMITS } from "#server/domain/diary/files.ts";
import { isObject, type JsonObject } from "#server/domain/json.ts";
import { checkSize, ImportError } from "#server/modules/diary/transfer/import/import-error.ts";
import { messageOf } from "#server/platform/operator-error.ts";

/** Gives a text from its start each time. */
export type Text = () => AsyncIterable<string>;

/** `list` is the list's name in the outermost object, or empty if the list is itself outermost. */
type OnRecord = (list: string, record: unknown) => void;

/** Goes through every record, and gives the rest of the JSON, with its lists emptied. */
export async function surveyJson(text: Text, onRecord: OnRecord): Promise<unknown> {
  const parser = createParser(onRecord);
  for await (const chunk of text()) parser.write(chunk);
  return parser.end();
}

/** The first `count` records of one list, from a text that has been surveyed. */
export async function* recordsOf(text: Text, list: string, count: number): AsyncGenerator {
  let left = count;
  if (left === 0) return;
  const records: unknown[] = [];
  const parser = createParser((name, record) => name === list && records.push(record));
  for await (const chunk of text()) {
    parser.write(chunk);
    left -= records.length;
    yield* records.splice(0);
    if (left <= 0) return;
  }
}

function createParser(onRecord: OnRecord): { write: (chunk: string) => void; end: () => unknown } {
  const parser = new JSONParser({ paths: ["$", "$.*", "$.*.*"], stringBufferSize: 65_536 });
  let outermost: unknown;
  let sinceRecord = 0;

  parser.onValue = ({ value, parent, stack }) => {
    if (stack.length === 0) outermost = value;
    const list = stack.length === 1 ? "" : stack[1]?.key;
    if (!Array.isArray(parent) || typeof list !== "string") return;
    parent.pop();
    sinceRecord = 0;
    onRecord(list, value);
  };

  function parsing(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (error instanceof ImportError) throw error;
      const message = `The JSON is damaged or cut short: ${messageOf(error)}`;
      throw new ImportError("DAMAGED_FILE", message);
    }
  }

  return {
    write(chunk) {
      checkSize("One record", sinceRecord, IMPORT_LIMITS.recordBytes);
      sinceRecord += chunk.length;
      parsing(() => parser.write(chunk));
    },
    end() {
      if (!parser.isEnded) parsing(() => parser.end());
      return outermost;
    },
  };
}

export function objectOf(value: unknown): JsonObject {
  return isObject(value) ? value : {};
}

export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}
