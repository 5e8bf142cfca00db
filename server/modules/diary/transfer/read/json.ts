import { ImportError, tooManyRows } from "#server/modules/diary/transfer/import-error.ts";
import { messageOf } from "#server/platform/operator-error.ts";

export type JsonObject = Readonly<Record<string, unknown>>;

/** Parsed, a text of nothing but `{},` takes thirty times its size, so size alone is no limit. */
const MOST_VALUES = 10_000_000;
const MOST_CONTAINERS = 2_000_000;

/** Gives a parser whose texts share one allowance of values. */
export function jsonParser(): (text: string) => unknown {
  let values = 0;
  let containers = 0;
  return (text) => {
    values += occurrences(text, ",", MOST_VALUES);
    containers += occurrences(text, "{", MOST_CONTAINERS) + occurrences(text, "[", MOST_CONTAINERS);
    if (values > MOST_VALUES || containers > MOST_CONTAINERS) throw tooManyRows();
    try {
      return JSON.parse(text) as unknown;
    } catch (error) {
      throw new ImportError(
        "DAMAGED_FILE",
        `The JSON is damaged or cut short: ${messageOf(error)}`,
      );
    }
  };
}

/** Stops counting once past `most`. */
export function occurrences(text: string, mark: string, most: number): number {
  let count = 0;
  for (let at = text.indexOf(mark); at >= 0 && count <= most; at = text.indexOf(mark, at + 1)) {
    count += 1;
  }
  return count;
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function objectOf(value: unknown): JsonObject {
  return isObject(value) ? value : {};
}

export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}
