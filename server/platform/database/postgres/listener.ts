import { setImmediate as nextTurn } from "node:timers/promises";
import pg from "pg";
import type { ChannelListener, Listening } from "#server/platform/database/connection.ts";
import type { Log } from "#server/platform/log.ts";

const HEARTBEAT_MILLISECONDS = 1000;
const ANSWER_MILLISECONDS = 5000;

/** LISTENs on a connection of its own, and replaces that whenever it stops answering. */
export async function listenForever(
  settings: pg.ClientConfig,
  channel: string,
  listener: ChannelListener,
  log: Log,
): Promise<Listening & { stop: () => Promise<void> }> {
  let current: pg.Client | undefined = await connect();
  let isStopped = false;

  async function connect(): Promise<pg.Client> {
    const client = new pg.Client({ ...settings, query_timeout: ANSWER_MILLISECONDS });
    client.on("error", (err) => log.warn({ err }, "the live-event connection broke"));
    client.on("notification", ({ payload }) => listener.onMessage(payload ?? ""));
    await client.connect();
    try {
      await client.query(`LISTEN ${pg.escapeIdentifier(channel)}`);
      return client;
    } catch (error) {
      await client.end();
      throw error;
    }
  }

  /** PostgreSQL sends a connection its pending notifications before it is ready for more. */
  async function roundTrip(): Promise<void> {
    if (isStopped) return;
    if (current) {
      try {
        await current.query("");
        return;
      } catch {
        void current.end();
        current = undefined;
      }
    }
    current = await connect();
    log.info("the live-event connection is back");
    listener.onReconnected();
  }

  const caughtUp = inSharedTurns(roundTrip);
  const heartbeat = setInterval(() => {
    caughtUp().catch((err: unknown) => log.debug({ err }, "the live-event connection is down"));
  }, HEARTBEAT_MILLISECONDS);

  return {
    caughtUp,
    async stop() {
      isStopped = true;
      clearInterval(heartbeat);
      await caughtUp();
      await current?.end();
    },
  };
}

/** One run at a time. Callers share the next one to start, never the one that is under way. */
function inSharedTurns(work: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  let waiting: Promise<void> | undefined;

  async function run(): Promise<void> {
    await Promise.allSettled([running, nextTurn()]);
    waiting = undefined;
    return (running = work());
  }
  return () => (waiting ??= run());
}
