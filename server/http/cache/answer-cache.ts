/**
 * Keeps whole answers to GETs, pages and API reads alike. An answer is kept only if it is marked
 * public and was made from nothing but the catalogue and the clock, which tell when it has gone stale.
 */
import type { FastifyReply } from "fastify";
import { LRUCache } from "lru-cache";
import type { Source } from "#server/graphql/context.ts";
import type { Application } from "#server/app/application.ts";
import { PUBLIC } from "#server/http/cache-control.ts";
import {
  type Answer,
  prepareAnswer,
  type PreparedAnswer,
  sendAnswer,
  type WholeAnswer,
} from "./answers.ts";
import { hasCredentials } from "#server/http/guards/callers.ts";

const MOST_BYTES = 24 * 1024 * 1024;
/** An entry's weight besides its key and its body, which also bounds the number of entries. */
const ENTRY_BYTES = 8 * 1024;

/** Opening hours change only on the minute. */
const MINUTE = 60_000;
/** The footer shows the year. */
const HOUR = 60 * MINUTE;

interface Entry {
  readonly answer: PreparedAnswer;
  readonly goodUntil: number;
  /** Undefined when no shop went into it. */
  readonly shopsVersion: number | undefined;
  /** Set while one request makes it anew, for the others to wait on. */
  renewal?: Promise<unknown>;
}

type MakeAnswer = (sources: Set<Source>) => Promise<Answer>;

/** Sends the answer that is kept under the key, or else the one that `make` gives. */
export type SendCached = (
  reply: FastifyReply,
  key: string,
  make: MakeAnswer,
) => Promise<FastifyReply>;

export function createAnswerCache({ platform, services }: Application): SendCached {
  const entries = new LRUCache<string, Entry>({
    maxSize: MOST_BYTES,
    maxEntrySize: MOST_BYTES * 0.75,
    sizeCalculation: ({ answer }, key) => ENTRY_BYTES + key.length + answer.bytes,
  });

  function isFresh({ goodUntil, shopsVersion }: Entry): boolean {
    const version = services.shops.version();
    return Date.now() < goodUntil && (shopsVersion ?? version) === version;
  }

  async function makeAndKeep(key: string, make: MakeAnswer): Promise<Answer> {
    // Read first, so that a change while the answer is being made leaves it stale.
    const [startedAt, version] = [Date.now(), services.shops.version()];
    const sources = new Set<Source>();
    const made = await make(sources);
    if (typeof made === "function" || !mayKeep(made, sources)) return made;

    const answer = prepareAnswer(made);
    const span = sources.has("clock") ? MINUTE : HOUR;
    entries.set(key, {
      answer,
      goodUntil: (Math.floor(startedAt / span) + 1) * span,
      shopsVersion: sources.has("shops") ? version : undefined,
    });
    return answer.send;
  }

  return async (reply, key, make) => {
    let entry = entries.get(key);
    // Only a member can have changed a shop, perhaps a moment ago through another process.
    if (entry?.shopsVersion !== undefined && hasCredentials(reply.request)) {
      await platform.events.caughtUp();
    }
    if (entry?.renewal) {
      await entry.renewal;
      entry = entries.get(key);
    }
    if (entry && isFresh(entry)) return entry.answer.send(reply);

    const making = makeAndKeep(key, make);
    if (entry) {
      const stale = entry;
      stale.renewal = Promise.allSettled([making]).then(() => (stale.renewal = undefined));
    }
    return sendAnswer(reply, await making);
  };
}

function mayKeep({ status, headers }: WholeAnswer, sources: ReadonlySet<Source>): boolean {
  return (
    status === 200 &&
    headers["cache-control"] === PUBLIC["cache-control"] &&
    [...sources].every((source) => source === "shops" || source === "clock")
  );
}
