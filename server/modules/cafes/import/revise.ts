/** How a listing changes a stored shop, value by value. docs/operators/shop-data.md states the rules. */
import { isDeepStrictEqual } from "node:util";
import { LOCAL_TEXT_FIELDS, type ShopValues } from "#server/domain/cafes/fields.ts";
import type { PassedOverValue } from "#server/domain/cafes/import.ts";
import type { LocalText } from "#server/domain/locales.ts";
import {
  asText,
  byPath,
  fromPaths,
  saidWith,
  statedByPath,
  withEdits,
} from "#server/modules/cafes/records/edits.ts";
import {
  compareSources,
  isProvisional,
  sourcesByPath,
  type ValueSource,
  withSources,
} from "#server/modules/cafes/records/sources.ts";
import type { StoredLink, StoredShop } from "#server/modules/cafes/records/store.ts";
import { type Claims, newValues, type Said } from "#server/modules/cafes/records/values.ts";
import { saidIn, type Statement } from "./claims.ts";
import type { Match } from "./matching.ts";

type Seen = Pick<StoredLink, "lastSeen" | "sourceDate">;

export interface Revision {
  readonly shop: StoredShop;
  /** What the listing's link is to remember. */
  readonly seen: Seen;
  readonly refusals: readonly Omit<PassedOverValue, "shopId" | "name">[];
}

type Verdict =
  /** The listing says what we have. */
  | "AGREED"
  /** Its value, or its lack of one, replaces ours. */
  | "TAKEN"
  /** It has the very text that our hours were read from, and we now read that otherwise. */
  | "REREAD"
  /** An admin has set ours. */
  | "EDITED"
  /** Ours has replaced what the source said, and the source only repeats that. */
  | "REPEATED"
  /** Ours is newer. */
  | "OLDER";

/** These are read from a shop's name, among other things. */
const OF_THE_NAME = ["brandId", "type", "mainDrink"];

export function revise(match: Match, statement: Statement): Revision {
  const { shop, link } = match;
  // The starter catalogue may correct its own listings, but none that anything has confirmed.
  if (statement.source === "STARTER" && shop.verified) {
    return { shop, seen: seenAfter(link, statement, []), refusals: [] };
  }

  const isOldEdition = isBefore(statement, link?.sourceDate);
  const isOutdated = isOldEdition || match.isOutdated === true;
  const confirms = !isOutdated && statement.source !== "STARTER" && !shop.verified;
  const values = confirms ? yieldingTo(shop.values, statement.claims) : shop.values;
  const ours = { ...shop, values, verified: shop.verified || confirms };

  const offered = byPath(statement.claims);
  if (!link && reopens(ours, statement)) offered.set("state", "OPERATING");
  const verdicts = judge({ shop: ours, link, isOutdated }, statement, offered);

  const kept = byPath(values);
  const refusals = pathsJudged(verdicts, "EDITED", "REPEATED", "OLDER")
    .filter((field) => offered.has(field))
    .map((field) => ({
      field,
      before: asText(kept.get(field)),
      after: asText(offered.get(field)),
      reason: verdicts.get(field) === "EDITED" ? ("EDITED" as const) : ("NEWER" as const),
    }));
  const seen =
    link && isOldEdition
      ? { lastSeen: link.lastSeen, sourceDate: link.sourceDate }
      : seenAfter(link, statement, pathsJudged(verdicts, "OLDER"));
  return { shop: apply(ours, statement, offered, verdicts), seen, refusals };
}

/** A three-way merge: a verdict on each value that the source states, or stated when it was last seen. */
function judge(
  { shop, link, isOutdated }: Match,
  statement: Statement,
  offered: ReadonlyMap<string, unknown>,
): Map<string, Verdict> {
  const lastSeen: Said = link?.lastSeen ?? {};
  const [ours, before] = [byPath(shop.values), byPath(lastSeen)];
  const sources = sourcesByPath(shop);
  const text = statement.writtenHours ?? statement.claims.openingHours;

  function isNewer(path: string): boolean {
    // A shop is in business as of the last time that any source listed it.
    const held =
      path === "state" && !sources.has(path) ? [...sources.values()] : [sources.get(path)];
    return held.some((one) => one && !isProvisional(one) && isBefore(statement, one.date));
  }

  function verdictOn(path: string): Verdict | undefined {
    const now = offered.get(path);
    const isHours = path === "openingHours";
    if (isDeepStrictEqual(now, ours.get(path))) return isOutdated ? undefined : "AGREED";
    if (shop.edited.includes(path)) return "EDITED";
    if (isHours && text === (shop.writtenHours ?? shop.values.openingHours)) return "REREAD";
    if (isOutdated) return "REPEATED";
    if (now === undefined) {
      return isDeepStrictEqual(before.get(path), ours.get(path)) && !isNewer(path)
        ? "TAKEN"
        : undefined;
    }
    const isRepeat = isHours
      ? text === (lastSeen.writtenHours ?? lastSeen.openingHours) || now === before.get(path)
      : isDeepStrictEqual(now, before.get(path));
    if (isRepeat) return "REPEATED";
    return isNewer(path) ? "OLDER" : "TAKEN";
  }

  const verdicts = new Map<string, Verdict>();
  for (const path of new Set([...offered.keys(), ...before.keys()])) {
    const verdict = verdictOn(path);
    if (verdict) verdicts.set(path, verdict);
  }

  // A translation of an outdated text is outdated too, although it would fill a gap.
  const outdated = new Set<string>(
    pathsJudged(verdicts, "OLDER").flatMap((path) => textFieldOf(path) ?? []),
  );
  for (const path of pathsJudged(verdicts, "TAKEN")) {
    const field = OF_THE_NAME.includes(path) ? "name" : textFieldOf(path);
    if (field && outdated.has(field) && !sources.has(path)) verdicts.set(path, "OLDER");
  }
  return verdicts;
}

function apply(
  shop: StoredShop,
  statement: Statement,
  offered: ReadonlyMap<string, unknown>,
  verdicts: ReadonlyMap<string, Verdict>,
): StoredShop {
  const theirs: ValueSource = { source: statement.source, date: statement.date };
  const sources = sourcesByPath(shop);
  const taken = pathsJudged(verdicts, "TAKEN");

  for (const path of taken) sources.set(path, theirs);
  for (const path of pathsJudged(verdicts, "AGREED", "REREAD")) {
    const held = sources.get(path);
    if (!held || shop.edited.includes(path) || compareSources(theirs, held) <= 0) continue;
    // Importing an undated file once more does not make its values any newer.
    if (statement.isFresh || taken.length > 0 || isProvisional(held)) sources.set(path, theirs);
  }

  const hours = verdicts.get("openingHours");
  const hasTheirHours =
    hours === "TAKEN" ||
    hours === "REREAD" ||
    (hours === "AGREED" &&
      isSameSource(sources.get("openingHours"), statement) &&
      !shop.edited.includes("openingHours"));
  return withSources(
    {
      ...shop,
      values: withOffered(shop, offered, pathsJudged(verdicts, "TAKEN", "REREAD")),
      writtenHours: hasTheirHours ? (statement.writtenHours ?? null) : shop.writtenHours,
    },
    sources,
  );
}

/** What was only assumed is assumed anew, so a café that gets a brand becomes a chain's. */
function withOffered(
  { values, edited }: StoredShop,
  offered: ReadonlyMap<string, unknown>,
  paths: readonly string[],
): ShopValues {
  if (paths.length === 0) return values;
  const stated = statedByPath(values);
  for (const path of paths) {
    if (offered.has(path)) stated.set(path, offered.get(path));
    else stated.delete(path);
  }
  // The source may have dropped the only name that the shop had left.
  const merged = newValues({ name: values.name, ...fromPaths(stated) } as Claims);
  return withEdits(merged, values, edited);
}

/** A value that was too old is not remembered, so that it counts as news if a later edition has it. */
function seenAfter(
  link: StoredLink | undefined,
  statement: Statement,
  tooOld: readonly string[],
): Seen {
  const lastSeen = saidWith(saidIn(statement), link?.lastSeen ?? {}, tooOld);
  const isRepeat = link && !statement.isFresh && isDeepStrictEqual(lastSeen, link.lastSeen);
  return { lastSeen, sourceDate: isRepeat ? link.sourceDate : statement.date };
}

/** A source that lists a shop after the date of its closure says, by that, that it is in business. */
function reopens(shop: StoredShop, { claims, date, isFresh }: Statement): boolean {
  const { state } = shop.values;
  if (!isFresh || claims.state || (state !== "CLOSED" && state !== "TEMPORARILY_CLOSED"))
    return false;
  return date > (shop.ownSources?.state?.date ?? shop.sourceDate);
}

/**
 * Prepares a starter listing for a source to confirm. A name or an address in only one language is
 * dropped for the source's, or that language would keep the unverified text. Translated ones stay.
 * A listing that the catalogue has withdrawn is open again.
 */
function yieldingTo(starter: ShopValues, claims: Claims): ShopValues {
  const text = (key: "name" | "address"): LocalText =>
    claims[key] && Object.keys(starter[key]).length === 1 ? {} : starter[key];
  const state = starter.state === "CLOSED" ? "OPERATING" : starter.state;
  return { ...starter, state, name: text("name"), address: text("address") };
}

function isBefore({ isCurrent, date }: Statement, other: string | null | undefined): boolean {
  return !isCurrent && other != null && date < other;
}

function isSameSource(held: ValueSource | undefined, statement: Statement): boolean {
  return held?.source === statement.source && !isBefore(statement, held.date);
}

function textFieldOf(path: string): string | undefined {
  return LOCAL_TEXT_FIELDS.find((field) => path.startsWith(`${field}.`));
}

function pathsJudged(verdicts: ReadonlyMap<string, Verdict>, ...wanted: Verdict[]): string[] {
  return [...verdicts].filter(([, verdict]) => wanted.includes(verdict)).map(([path]) => path);
}
