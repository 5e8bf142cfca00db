/** A person's choices about a file: as a route takes them, and joined with those of last time. */
import { z } from "zod";
import { DATE_ORDERS, type DateOrder } from "#server/domain/date-order.ts";
import type { ColumnChoice, ImportChoices } from "#server/domain/imports.ts";
import type { Guesser } from "./guess.ts";
import { headerKey } from "./header-words.ts";
import type { TableOptions } from "./table.ts";

/** What was chosen for a file with these headers. */
export interface Memory {
  readonly headers: readonly string[];
  readonly choices: ImportChoices;
}

export interface FileOptions extends ImportChoices {
  /** The latest first. */
  readonly memories?: readonly Memory[] | undefined;
}

export const FLAG = z.stringbool({ truthy: ["", "true", "1"], falsy: ["false", "0"] });

const repeated = z.union([z.array(z.string()), z.string().transform((one) => [one])]);

/** `FIELD=HEADER`, or `=HEADER` for no field. */
export function parseColumnChoice(text: string): ColumnChoice | undefined {
  const [, field, header] = /^([^=]*)=(.+)$/su.exec(text) ?? [];
  return header === undefined ? undefined : { header, field: field?.trim() ? field : null };
}

const columnChoice = z
  .string()
  .transform(parseColumnChoice)
  .pipe(z.custom<ColumnChoice>(Boolean, "Write it as FIELD=HEADER."));

/** The options of an address. Other keys are ignored. */
export const CHOICES_QUERY = z
  .object({
    encoding: z.string(),
    sheet: z.string(),
    column: repeated.pipe(z.array(columnChoice)),
    dateOrder: z.enum(DATE_ORDERS),
    year: z.coerce.number().int().min(1970).max(2099),
    include: repeated,
    exclude: repeated,
    forget: FLAG,
  })
  .partial()
  .transform(({ column, ...others }): ImportChoices => ({ ...others, columns: column }));

/** The same for headers in any order or spelling. */
export function headersKey(headers: readonly string[]): string {
  return headers.map(headerKey).sort().join();
}

export function memoriesOf({ forget, memories = [] }: FileOptions): readonly Memory[] {
  return forget ? [] : memories;
}

export function recall(options: FileOptions, headers: readonly string[]): Memory | undefined {
  const key = headersKey(headers);
  return memoriesOf(options).find((memory) => headersKey(memory.headers) === key);
}

/** Headers that a person has named help to find the header row, as those that we know do. */
export function tableOptions(options: FileOptions, { guess }: Guesser<string>): TableOptions {
  const choices = [options, ...memoriesOf(options).map((memory) => memory.choices)];
  const named = new Set(
    choices.flatMap(({ columns = [] }) => columns.map(({ header }) => headerKey(header))),
  );
  return { isKnownHeader: (cell) => named.has(headerKey(cell)) || guess(cell).length > 0 };
}

export interface Settled {
  readonly columns: readonly ColumnChoice[];
  readonly include: readonly string[];
  readonly exclude: readonly string[];
  /** Last time's answer, which serves only where the dates do not prove another. */
  readonly usualDateOrder: DateOrder | undefined;
  readonly isRemembered: boolean;
  /** To keep once the file has been imported. A year is not kept: the next file may have another. */
  readonly memory: Memory;
}

/** Today's choices, and last time's where they do not clash. */
export function settle(options: FileOptions, headers: readonly string[]): Settled {
  const before = recall(options, headers)?.choices;
  const { columns = [], include = [], exclude = [] } = options;
  const isOpen = (old: ColumnChoice): boolean =>
    !columns.some(
      ({ header, field }) =>
        headerKey(header) === headerKey(old.header) || (field !== null && field === old.field),
    );
  const isUndecided = (value: string): boolean => ![...include, ...exclude].includes(value);
  const joined = {
    columns: [...(before?.columns?.filter(isOpen) ?? []), ...columns],
    include: [...(before?.include?.filter(isUndecided) ?? []), ...include],
    exclude: [...(before?.exclude?.filter(isUndecided) ?? []), ...exclude],
  };
  const choices = {
    ...joined,
    encoding: options.encoding ?? before?.encoding,
    sheet: options.sheet ?? before?.sheet,
    dateOrder: options.dateOrder ?? before?.dateOrder,
  };
  return {
    ...joined,
    usualDateOrder: before?.dateOrder,
    isRemembered: before !== undefined,
    memory: { headers, choices },
  };
}
