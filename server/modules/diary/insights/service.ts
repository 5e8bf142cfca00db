import { ORIGINS } from "#server/content/origins/facts.ts";
import {
  ORIGIN_IDS,
  type OriginId,
  VARIETAL_IDS,
  type VarietalId,
} from "#server/domain/school/coffees.ts";
import { latestBrewedAt } from "#server/domain/diary/entry.ts";
import { dayIn, startOfDayIn } from "#server/domain/days.ts";
import { originsIn, varietalsIn } from "#server/domain/diary/labels.ts";
import { type NextBrew, remedyOf } from "#server/domain/diary/dial-in/remedy.ts";
import {
  type CategoryCount,
  ENTRIES_FOR_PROFILE,
  ENTRIES_FOR_RECOMMENDATION,
  recommend,
  type Recommendation,
  tasteProfile,
} from "#server/domain/diary/taste.ts";
import { periodsBetween, type PeriodUnit } from "#server/domain/diary/timeline.ts";
import { BREW_METHODS, METHODS } from "#server/domain/school/recipes.ts";
import { VARIETAL_NOTES } from "#server/domain/school/varietal-notes.ts";
import type { Member } from "#server/modules/access/caller.ts";
import type { EntrySelection } from "#server/modules/diary/entries/service.ts";
import { settingsOf } from "#server/modules/diary/entries/settings.ts";
import { ownedBy } from "#server/modules/diary/fields/own-rows.ts";
import type { Db } from "#server/platform/database/connection.ts";
import { type DiaryEntry, Prisma } from "#server/platform/database/generated/client/client.ts";
import { everyColumn } from "#server/platform/database/selection.ts";
import { type PageLimits, type PageRequest, pageSize } from "#server/platform/paging.ts";
import type { Platform } from "#server/platform/platform.ts";
import {
  bestOfEach,
  flavorCounts,
  type GroupBest,
  periodTallies,
  type Tally,
  type Totals,
  totalsOf,
} from "./statistics.ts";

export const BESTS: PageLimits = { usual: 20, most: 500 };
const ENTRIES_FOR_TIMELINE = 3;

/** How many more entries of the right kind an insight is waiting for. */
interface Gated {
  readonly entriesNeeded: number;
}

export interface Timeline extends Gated {
  readonly unit: PeriodUnit;
  readonly periods: readonly (Tally & { start: string })[];
}

export interface BestRecipe extends Tally {
  readonly entry: DiaryEntry;
}

export interface TasteProfile extends Gated {
  readonly categories: readonly CategoryCount[];
}

export interface Recommendations extends Gated {
  readonly origin: Recommendation<OriginId> | null;
  readonly varietal: Recommendation<VarietalId> | null;
}

export interface Advice extends Gated {
  readonly entry: DiaryEntry | null;
  readonly remedy: NextBrew | null;
}

/** Each part is worked out only when it is asked for. */
export interface Insights {
  totals: () => Promise<Totals>;
  timeline: () => Promise<Timeline>;
  bestByMethod: (selection: EntrySelection) => Promise<BestRecipe[]>;
  bestByBrewer: (request: PageRequest, selection: EntrySelection) => Promise<BestRecipe[]>;
  bestByBag: (request: PageRequest, selection: EntrySelection) => Promise<BestRecipe[]>;
  tasteProfile: () => Promise<TasteProfile>;
  recommendations: () => Promise<Recommendations>;
  nextBrew: (selection: EntrySelection) => Promise<Advice>;
}

export interface InsightService {
  of: (member: Member, now: Date) => Insights;
}

export function createInsightService({ db }: Platform): InsightService {
  return {
    of(member, now) {
      const totals = lazy(() => totalsOf(db, member, now));
      const flavors = lazy(() => flavorCounts(db, member));

      return {
        totals,
        timeline: lazy(async () => timelineOf(db, member, await totals(), now)),
        nextBrew: (selection) => adviceFor(db, member, selection, now),

        async bestByMethod(selection) {
          const bests = await bestOfEach(db, member, "method_id", METHODS.length);
          return withEntries(db, member, bests, selection);
        },

        async bestByBrewer(request, selection) {
          const bests = await bestOfEach(db, member, "brewer_id", pageSize(request, BESTS));
          return withEntries(db, member, bests, selection);
        },

        async bestByBag(request, selection) {
          const bests = await bestOfEach(db, member, "bag_id", pageSize(request, BESTS));
          return withEntries(db, member, bests, selection);
        },

        tasteProfile: async () => ({
          entriesNeeded: missing(ENTRIES_FOR_PROFILE, (await totals()).withFlavors),
          categories: tasteProfile(await flavors()),
        }),

        async recommendations() {
          const { likedWithFlavors } = await totals();
          const entriesNeeded = missing(ENTRIES_FOR_RECOMMENDATION, likedWithFlavors);
          if (entriesNeeded > 0) return { entriesNeeded, origin: null, varietal: null };

          const labels = await labelsOf(db, member);
          const [origins, varietals] = [originsIn(labels), varietalsIn(labels)];
          return {
            entriesNeeded,
            origin: recommend(
              ORIGIN_IDS.map((id) => ({
                id,
                flavors: ORIGINS[id].flavors,
                tried: origins.includes(id),
              })),
              await flavors(),
            ),
            varietal: recommend(
              VARIETAL_IDS.map((id) => ({
                id,
                flavors: VARIETAL_NOTES[id],
                tried: varietals.includes(id),
              })),
              await flavors(),
            ),
          };
        },
      };
    },
  };
}

function lazy<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let value: Promise<Value> | undefined;
  return () => (value ??= load());
}

function missing(needed: number, present: number): number {
  return Math.max(0, needed - present);
}

async function timelineOf(db: Db, member: Member, totals: Totals, now: Date): Promise<Timeline> {
  const { count, firstBrewedAt, lastBrewedAt } = totals;
  const entriesNeeded = missing(ENTRIES_FOR_TIMELINE, count);
  if (!firstBrewedAt || !lastBrewedAt) return { entriesNeeded, unit: "DAY", periods: [] };

  const { timezone } = await settingsOf(db, member);
  const { unit, starts } = periodsBetween(
    dayIn(timezone, firstBrewedAt),
    dayIn(timezone, lastBrewedAt > now ? lastBrewedAt : now),
  );
  const instants = starts.map((day) => startOfDayIn(timezone, day));
  const tallies = await periodTallies(db, member, instants, now);
  const periods = starts.map((start, index) => ({
    start,
    ...(tallies.get(index) ?? { count: 0, averageRating: null }),
  }));
  return { entriesNeeded, unit, periods };
}

async function withEntries(
  db: Db,
  member: Member,
  bests: GroupBest[],
  selection: EntrySelection,
): Promise<BestRecipe[]> {
  const entries = await db.diaryEntry.findMany({
    ...selection,
    where: { userId: member.id, id: { in: bests.map(({ entryId }) => entryId) } },
  });
  return bests.flatMap(({ entryId, ...tally }) => {
    const entry = entries.find(({ id }) => id === entryId);
    return entry ? { ...tally, entry } : [];
  });
}

/** All that the member's bags say about what was in them. */
async function labelsOf(db: Db, member: Member): Promise<string> {
  const bags = await db.bag.findMany({
    where: ownedBy(member),
    select: { name: true, origin: true, varietal: true },
  });
  return bags.flatMap((bag) => Object.values(bag)).join(" ");
}

/** A cup from a shop is left out, since the member cannot change how it is brewed. */
async function adviceFor(
  db: Db,
  member: Member,
  selection: EntrySelection,
  now: Date,
): Promise<Advice> {
  const entry = await db.diaryEntry.findFirst({
    // The remedy reads columns that the caller may not want.
    select: { ...selection.select, ...everyColumn(Prisma.DiaryEntryScalarFieldEnum) },
    where: {
      ...ownedBy(member),
      shopId: null,
      brewedAt: { lte: latestBrewedAt(now) },
      methodId: { in: [...BREW_METHODS] },
      tasteIds: { isEmpty: false },
    },
    orderBy: [{ brewedAt: "desc" }, { id: "desc" }],
  });
  return entry
    ? { entriesNeeded: 0, entry, remedy: remedyOf(entry) }
    : { entriesNeeded: 1, entry: null, remedy: null };
}
