/**
 * Counts each network's requests in the current minute of the clock, over all processes. A query
 * for each request would cost more than most requests do, so a process counts in memory and pools
 * its counts once a second. While the database is down, each counts for itself.
 */
import { LRUCache } from "lru-cache";
import type { Db } from "#server/platform/database/connection.ts";
import type { Jobs } from "#server/platform/work/jobs.ts";
import { sha256 } from "#server/platform/sha256.ts";
import { API_REQUESTS } from "./rules.ts";

const WINDOW_MILLISECONDS = API_REQUESTS.perSeconds * 1000;
const MOST_NETWORKS = 50_000;
/** Fewer requests are not worth a write, so an ordinary visitor's count never leaves memory. */
const WORTH_POOLING = 20;

interface Tally {
  /** Of all processes, as last heard. */
  pooled: number;
  own: number;
}

type CountRequest = (network: string) => { requests: number; secondsLeft: number };

export function createRequestCounter({ db, jobs }: { db: Db; jobs: Jobs }): CountRequest {
  const tallies = new LRUCache<string, Tally>({ max: MOST_NETWORKS });
  let endsAt = 0;

  jobs.every("request counts", 1000, async () => {
    const due = [...tallies]
      .filter(([, { own }]) => own >= WORTH_POOLING)
      .map(([network, tally]) => ({
        key: `requests:${endsAt}:${sha256(network, "base64url")}`,
        points: tally.own,
        tally,
      }));
    if (due.length === 0) return;

    const totals = await pool(db, due, new Date(endsAt));
    for (const { key, points, tally } of due) {
      tally.pooled = totals.get(key) ?? tally.pooled + points;
      tally.own -= points;
    }
  });

  return (network) => {
    const now = Date.now();
    if (now >= endsAt) {
      tallies.clear();
      endsAt = (Math.floor(now / WINDOW_MILLISECONDS) + 1) * WINDOW_MILLISECONDS;
    }
    const tally = tallies.get(network) ?? { pooled: 0, own: 0 };
    tallies.set(network, tally);
    tally.own += 1;
    return { requests: tally.pooled + tally.own, secondsLeft: Math.ceil((endsAt - now) / 1000) };
  };
}

/** Gives each key's total. Rows are taken in order, so that two processes cannot deadlock. */
async function pool(
  db: Db,
  counts: readonly { key: string; points: number }[],
  expire: Date,
): Promise<Map<string, number>> {
  const rows = await db.$queryRaw<{ key: string; points: number }[]>`
    INSERT INTO rate_limits (key, points, expire)
    SELECT key, points, ${expire.toISOString()}::timestamptz
    FROM json_to_recordset(${JSON.stringify(counts, ["key", "points"])}::json)
      AS counts (key text, points int)
    ORDER BY key
    ON CONFLICT (key) DO UPDATE SET points = rate_limits.points + excluded.points
    RETURNING key, points`;
  return new Map(rows.map(({ key, points }) => [key, points]));
}
