/** Beanconqueror's values, in which 0 and "" mean "not entered" and a number may be a string. */
import type { JsonObject } from "#server/domain/json.ts";
import { parseNumber } from "#server/domain/numbers.ts";
import { type Warning, warning } from "#server/modules/diary/transfer/read/incoming.ts";
import { objectOf } from "#server/modules/diary/transfer/read/json.ts";
import { isKey } from "#server/modules/diary/transfer/read/keys.ts";

/** A record that knows which of its values have been read, so that the notes can have the rest. */
export interface Source {
  /** What `read` gives nothing for stays in the rest. */
  readonly take: <Value>(
    key: string,
    read: (value: unknown) => Value | undefined,
  ) => Value | undefined;
  /** Like `take`, with a warning for what stays. */
  readonly expect: Source["take"];
  readonly text: (key: string) => string | undefined;
  readonly number: (key: string) => number | undefined;
  /** A time together with its milliseconds, which have a key of their own. */
  readonly seconds: (key: string) => number | undefined;
  readonly flag: (key: string) => boolean;
  readonly rest: () => [key: string, value: unknown][];
  readonly warnings: Warning[];
}

export function sourceOf(record: JsonObject, bookkeeping: readonly string[] = []): Source {
  const taken = new Set(bookkeeping);
  const warnings: Warning[] = [];

  const take: Source["take"] = (key, read) => {
    const value = read(record[key]);
    if (value !== undefined) taken.add(key);
    return value;
  };

  const expect: Source["take"] = (key, read) => {
    const value = take(key, read);
    const isWarned = warnings.some(({ field }) => field === key);
    if (value === undefined && isEntered(record[key]) && !isWarned) {
      warnings.push(warning("INVALID_VALUE", key, record[key]));
    }
    return value;
  };

  function number(key: string): number | undefined {
    const value = expect(key, numberOf);
    return value === 0 ? undefined : value;
  }

  return {
    take,
    expect,
    number,
    warnings,
    text: (key) => take(key, textOf),
    flag: (key) => take(key, (value) => value === true || undefined) ?? false,
    seconds(key) {
      const seconds = (number(key) ?? 0) + (number(`${key}_milliseconds`) ?? 0) / 1000;
      return seconds === 0 ? undefined : Math.round(seconds * 1000) / 1000;
    },
    rest: () =>
      Object.entries(record).filter(([key, value]) => !taken.has(key) && isEntered(value)),
  };
}

export function isEntered(value: unknown): boolean {
  return typeof value === "string" ? !["", "0"].includes(value.trim()) : Boolean(value);
}

export function textOf(value: unknown): string | undefined {
  if (typeof value === "number") return value === 0 ? undefined : String(value);
  return typeof value === "string" ? value.trim() || undefined : undefined;
}

export function numberOf(value: unknown): number | undefined {
  if (typeof value === "string") return parseNumber(value, { decimalComma: true });
  return typeof value === "number" && Number.isFinite(value) ? value : undefined;
}

/** Grinders and brewers share a table, so their keys name their `list`. */
export function keyOf(record: JsonObject, list?: string): string | undefined {
  const uuid = textOf(objectOf(record.config).uuid);
  const key = uuid && ["beanconqueror", list, uuid].filter(Boolean).join(":");
  return isKey(key) ? key : undefined;
}

const LAST_TIMESTAMP = Date.UTC(2100, 0) / 1000;

export function instantOf(record: JsonObject): Date | undefined {
  const seconds = numberOf(objectOf(record.config).unix_timestamp) ?? 0;
  return seconds > 0 && seconds < LAST_TIMESTAMP ? new Date(seconds * 1000) : undefined;
}
