/** A three-way merge of a form's values. Objects merge field by field, and anything else whole. */
import { isObject } from "#server/domain/json.ts";

/** What was typed, with the saved values that it was typed over. */
export interface Edit<Values> {
  readonly base: Values;
  readonly values: Values;
}

/** A field that was changed both here and elsewhere, to different values. */
export interface Conflict {
  readonly path: readonly string[];
  readonly mine: unknown;
  readonly theirs: unknown;
}

export interface Rebased<Values> extends Edit<Values> {
  readonly conflicts: readonly Conflict[];
}

export type Side = "mine" | "theirs";

/**
 * Moves an edit onto newer saved values. A conflicting field keeps what was typed and its old base,
 * so it stays a conflict until it is resolved.
 */
export function rebase<Values>(edit: Edit<Values>, saved: Values): Rebased<Values> {
  const conflicts: Conflict[] = [];

  function merge(path: string[], base: unknown, mine: unknown, theirs: unknown): Edit<unknown> {
    if (isSame(mine, base) || isSame(mine, theirs)) return { base: theirs, values: theirs };
    if (isSame(theirs, base)) return { base, values: mine };
    if (!isObject(base) || !isObject(mine) || !isObject(theirs)) {
      conflicts.push({ path, mine, theirs });
      return { base, values: mine };
    }
    const fields = namesIn(theirs, mine, base).map(
      (name) => [name, merge([...path, name], base[name], mine[name], theirs[name])] as const,
    );
    const part = (key: keyof Edit<unknown>): unknown =>
      Object.fromEntries(
        fields.flatMap(([name, field]) => (field[key] === undefined ? [] : [[name, field[key]]])),
      );
    return { base: part("base"), values: part("values") };
  }

  return { ...(merge([], edit.base, edit.values, saved) as Edit<Values>), conflicts };
}

export function resolve<Values>(edit: Edit<Values>, conflict: Conflict, side: Side): Edit<Values> {
  return {
    base: withValue(edit.base, conflict.path, conflict.theirs) as Values,
    values: withValue(edit.values, conflict.path, conflict[side]) as Values,
  };
}

/**
 * Moves an edit's base on to whatever it turns out to have saved itself, by the writes in `sent`.
 * Putting such a field back then counts as a change, and changing it again is no conflict.
 */
export function afterOwnWrites<Values extends object>(
  { base, values }: Edit<Values>,
  sent: readonly Values[],
  saved: Values,
): Edit<Values> {
  const own = Object.entries(saved).filter(([name, value]) =>
    sent.some((write) => isSame(write[name as keyof Values], value)),
  );
  return { base: { ...base, ...Object.fromEntries(own) }, values };
}

/** The fields that differ, for a mutation in which an omitted one stays as it is. */
export function changesBetween<Values extends object>(
  before: Values,
  after: Values,
): Partial<Values> {
  const changed = Object.entries(after).filter(
    ([name, value]) => !isSame(value, before[name as keyof Values]),
  );
  return Object.fromEntries(changed) as Partial<Values>;
}

export function isSame(one: unknown, other: unknown): boolean {
  return isObject(one) && isObject(other)
    ? namesIn(one, other).every((name) => isSame(one[name], other[name]))
    : JSON.stringify(one) === JSON.stringify(other);
}

function withValue(whole: unknown, [name, ...rest]: readonly string[], value: unknown): unknown {
  if (name === undefined || !isObject(whole)) return value;
  const { [name]: old, ...others } = whole;
  const field = withValue(old, rest, value);
  return field === undefined ? others : { ...whole, [name]: field };
}

function namesIn(...objects: object[]): string[] {
  return [...new Set(objects.flatMap((object) => Object.keys(object)))];
}
