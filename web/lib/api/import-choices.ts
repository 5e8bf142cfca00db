import type { ImportChoices } from "#server/domain/imports.ts";

/** The options of an import's address. Those that are empty are left out. */
export function importSearch(
  { columns = [], include = [], exclude = [], ...single }: ImportChoices,
  others: Readonly<Record<string, string | boolean | undefined>>,
): URLSearchParams {
  return new URLSearchParams([
    ...Object.entries({ ...single, ...others }).flatMap(([name, value]) =>
      value ? [[name, String(value)]] : [],
    ),
    ...columns.map(({ field, header }) => ["column", `${field ?? ""}=${header}`]),
    ...include.map((value) => ["include", value]),
    ...exclude.map((value) => ["exclude", value]),
  ]);
}
