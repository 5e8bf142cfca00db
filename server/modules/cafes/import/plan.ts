/** Works out what an import would change, without touching the database. */
import { isDeepStrictEqual } from "node:util";
import type { Coordinates } from "#server/domain/cafes/geo.ts";
import type { ImportEffects, PassedOverValue, SomeValues } from "#server/domain/cafes/import.ts";
import { pickText } from "#server/domain/locales.ts";
import { changesBetween } from "#server/modules/cafes/records/edits.ts";
import { sourcesByPath, withSources } from "#server/modules/cafes/records/sources.ts";
import {
  namespaceOf,
  type StoredCity,
  type StoredLink,
  type StoredShop,
} from "#server/modules/cafes/records/store.ts";
import { newValues } from "#server/modules/cafes/records/values.ts";
import { shortId } from "#server/platform/ids.ts";
import { saidIn, type Statement, statementOf } from "./claims.ts";
import type { Listing } from "./listing.ts";
import { type Match, matchListings } from "./matching.ts";
import { type Revision, revise } from "./revise.ts";

export interface Tally {
  added: number;
  updated: number;
  unchanged: number;
  retired: number;
}

export interface Plan extends Omit<ImportEffects, "importId"> {
  readonly writes: { shops: StoredShop[]; links: StoredLink[] };
  readonly tally: Tally;
  readonly notes: string[];
}

interface PlanOptions {
  /** YYYY-MM-DD, for listings that carry no date. */
  readonly today: string;
  /** Whether the listings are all of OpenStreetMap's cafés in the city, so absent ones are gone. */
  readonly isComplete: boolean;
  /** Whether the city covers a point. A complete answer says nothing of the shops that lie outside. */
  readonly covers?: (point: Coordinates) => boolean;
}

/** If an answer lacks more than this share of the cafés that we know, none is retired. */
const LARGEST_BELIEVABLE_LOSS = 0.2;
const VALUES_SHOWN = 200;

export function planImport(
  listings: readonly Listing[],
  stored: StoredCity,
  { today, isComplete, covers = () => true }: PlanOptions,
): Plan {
  const tally = { added: 0, updated: 0, unchanged: 0, retired: 0 };
  const matches = matchListings(listings, stored, isComplete);
  const usedIds = new Set(stored.links.map((link) => link.sourceId));
  const osmLinks = osmLinksByShop(stored);
  const latest = new Map<string, StoredShop>();
  const links: StoredLink[] = [];
  const passedOver: PassedOverValue[] = [];

  for (const listing of listings) {
    const { sourceId } = listing;
    const isNewId = sourceId !== undefined && !usedIds.has(sourceId);
    const statement = statementOf(listing, { today, isComplete, isNewId });
    const match = matches.get(listing);
    // Two listings lead to one shop once an operator has merged theirs.
    const before = match && (latest.get(match.shop.id) ?? match.shop);
    // For a café with a new id, the merge compares against what its old id last said.
    const link = match?.link ?? (isComplete ? osmLinks.get(before?.id ?? "")?.at(-1) : undefined);
    const {
      shop: after,
      seen,
      refusals,
    } = before ? revise({ ...match, shop: before, link }, statement) : create(statement);

    tally[outcomeOf(before, after)] += 1;
    if (!isDeepStrictEqual(before, after)) latest.set(after.id, after);
    passedOver.push(...refusals.map((refusal) => ({ ...labelOf(before ?? after), ...refusal })));

    if (sourceId === undefined) continue;
    const next = { sourceId, shopId: after.id, ...seen };
    if (match?.link ? !isDeepStrictEqual(match.link, next) : isNewId) links.push(next);
    usedIds.add(sourceId);
  }

  const plan = { writes: { shops: [...latest.values()], links }, tally, notes: [] };
  if (isComplete) {
    const shops = stored.shops.filter(({ values }) => covers(values.coordinates));
    retireAbsent(plan, { ...stored, shops }, matches, today);
  }
  const originals = new Map(stored.shops.map((shop) => [shop.id, shop]));
  const changes = plan.writes.shops.flatMap(({ id, values }) => {
    const before = originals.get(id);
    if (!before || before.values === values) return [];
    return changesBetween(before.values, values).map((change) => ({
      ...labelOf(before),
      ...change,
    }));
  });
  return { ...plan, changes: someOf(changes), passedOver: someOf(passedOver) };
}

function create(statement: Statement): Revision {
  const { claims, writtenHours, source, date } = statement;
  const shop = {
    id: shortId(),
    values: newValues(claims),
    writtenHours: writtenHours ?? null,
    source,
    sourceDate: date,
    ownSources: null,
    verified: source !== "STARTER",
    edited: [],
  };
  return { shop, seen: { lastSeen: saidIn(statement), sourceDate: date }, refusals: [] };
}

function labelOf({ id, values: { name } }: StoredShop): { shopId: string; name: string } {
  return { shopId: id, name: name.local ?? pickText(name, "en") ?? "" };
}

function someOf<Value>(all: readonly Value[]): SomeValues<Value> {
  return { count: all.length, values: all.slice(0, VALUES_SHOWN) };
}

function outcomeOf(before: StoredShop | undefined, after: StoredShop): keyof Tally {
  if (!before) return "added";
  const isSame =
    before.verified === after.verified && isDeepStrictEqual(before.values, after.values);
  return isSame ? "unchanged" : "updated";
}

function retireAbsent(
  plan: Pick<Plan, "writes" | "tally" | "notes">,
  stored: StoredCity,
  matches: ReadonlyMap<Listing, Match>,
  today: string,
): void {
  const present = new Set([...matches.values()].map(({ shop }) => shop.id));
  const links = osmLinksByShop(stored);
  const known = stored.shops.filter((shop) => links.has(shop.id) && shop.values.state !== "CLOSED");
  const absent = known.filter((shop) => !present.has(shop.id));

  if (absent.length > known.length * LARGEST_BELIEVABLE_LOSS) {
    plan.notes.push(
      `The answer lacks ${absent.length} of the ${known.length} cafés known from OpenStreetMap, which is too many to believe, so none was retired.`,
    );
    return;
  }

  for (const shop of absent) {
    const current = links.get(shop.id)?.filter((link) => link.lastSeen.state !== "CLOSED") ?? [];
    // It was retired before, and an operator or another list has reopened it since.
    if (current.length === 0 || shop.edited.includes("state")) continue;
    const values = { ...shop.values, state: "CLOSED" } as const;
    const sources = sourcesByPath(shop).set("state", { source: "OPENSTREETMAP", date: today });
    plan.writes.shops.push(withSources({ ...shop, values }, sources));
    // The link records the closure too, so that the shop reopens if the source lists it again.
    for (const link of current) {
      const lastSeen = { ...link.lastSeen, state: "CLOSED" } as const;
      plan.writes.links.push({ ...link, lastSeen, sourceDate: today });
    }
    plan.tally.retired += 1;
  }
}

function osmLinksByShop({ links }: StoredCity): Map<string, StoredLink[]> {
  const byShop = new Map<string, StoredLink[]>();
  for (const link of links.filter(({ sourceId }) => namespaceOf(sourceId) === "osm")) {
    byShop.set(link.shopId, [...(byShop.get(link.shopId) ?? []), link]);
  }
  return byShop;
}
