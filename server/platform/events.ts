import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import type { Connection, Tx } from "./database/connection.ts";
import type { Log } from "./log.ts";
import { OperatorError } from "./operator-error.ts";

const CHANNEL = "beanbelt";
const INTERRUPTED = "interrupted";
const PROBE_MILLISECONDS = 5000;

type Unsubscribe = () => void;

/** Events of one kind. `key` narrows them to a subject, such as one shop. */
interface Topic<Event> {
  /** Delivered to every process when the transaction commits. Under 8,000 bytes as JSON. */
  publish: (tx: Tx, key: string, event: Event) => Promise<void>;
  subscribe: (key: string, listener: (event: Event) => void) => Unsubscribe;
}

export interface Events {
  topic: <Event>(name: string) => Topic<Event>;
  /** Called when events may have been lost: NOTIFY replays nothing after a broken connection. */
  onInterrupted: (listener: () => void) => Unsubscribe;
  /** Makes every process forget what it has cached, for a change too large to describe. */
  interrupt: (tx: Tx) => Promise<void>;
  /**
   * Resolves once the events of every write that any process has acknowledged have been delivered
   * here. A cache waits for this, so that a writer reads their own write through any process.
   */
  caughtUp: () => Promise<void>;
  /** Sends an event, and throws unless it arrives. A pooler accepts LISTEN and then drops events. */
  check: () => Promise<void>;
}

export async function connectEvents(connection: Connection, log: Log): Promise<Events> {
  const emitter = new EventEmitter().setMaxListeners(0);

  const { caughtUp } = await connection.listen(CHANNEL, {
    onMessage(payload) {
      const [subject, event] = JSON.parse(payload) as [string, unknown];
      emitter.emit(subject, event);
    },
    onReconnected: () => emitter.emit(INTERRUPTED),
  });

  function on(subject: string, listener: (event: never) => void): Unsubscribe {
    const untyped = listener as (event: unknown) => void;
    emitter.on(subject, untyped);
    return () => emitter.off(subject, untyped);
  }

  return {
    topic: (name) => ({
      publish: (tx, key, event) => notify(tx, `${name}:${key}`, event),
      subscribe(key, listener) {
        const subject = `${name}:${key}`;
        const unsubscribe = on(subject, listener);
        log.debug({ subject, subscribers: emitter.listenerCount(subject) }, "subscribed");
        return () => {
          unsubscribe();
          log.debug({ subject, subscribers: emitter.listenerCount(subject) }, "unsubscribed");
        };
      },
    }),
    onInterrupted: (listener) => on(INTERRUPTED, listener),
    interrupt: (tx) => notify(tx, INTERRUPTED, null),
    caughtUp,
    async check() {
      const subject = `probe:${randomUUID()}`;
      const signal = AbortSignal.timeout(PROBE_MILLISECONDS);
      const arrival = once(emitter, subject, { signal }).catch(() => {
        throw new OperatorError(
          "The database's notifications do not reach this server, which would show stale shops and no live comments. A pooler in transaction mode drops them. Set DATABASE_LISTEN_URL to an address of the same database that has no pooler, or one in session mode.",
        );
      });
      await Promise.all([arrival, notify(connection.db, subject, null)]);
    },
  };
}

async function notify(tx: Tx, subject: string, event: unknown): Promise<void> {
  await tx.$executeRaw`SELECT pg_notify(${CHANNEL}, ${JSON.stringify([subject, event])})`;
}
