import { setTimeout as sleep } from "node:timers/promises";
import type { Log } from "#server/platform/log.ts";
import { Outage } from "#server/platform/outage.ts";

const GRACE_MILLISECONDS = 5000;

/** The signal says that the server is stopping. */
type Work = (signal: AbortSignal) => Promise<unknown>;

interface Job {
  /** Cuts the pause short. If the work is under way, it is done once more afterwards. */
  wake: () => void;
}

/** Background work. Every server does it and no command does, so it must be safe to do twice. */
export interface Jobs {
  /** Done at start, and again after each pause. A failure is logged, and tried again next time. */
  every: (name: string, pauseMilliseconds: number | (() => number), work: Work) => Job;
  /** Does long work once, now. A server that is stopping gives it a few seconds before the signal. */
  run: <Result>(work: (signal: AbortSignal) => Promise<Result>) => Promise<Result>;
  /** Returns a function that stops the jobs and waits for work under way. */
  start: () => () => Promise<void>;
}

export function createJobs(log: Log): Jobs {
  const loops: Work[] = [];
  const runs = new Set<Promise<unknown>>();
  const graceEnded = new AbortController();

  return {
    every(name, pauseMilliseconds, work) {
      let alarm = new AbortController();
      const wake = (): void => alarm.abort();

      loops.push(async (stopping) => {
        stopping.addEventListener("abort", wake);
        while (!stopping.aborted) {
          alarm = new AbortController();
          await work(stopping).catch((err: unknown) => {
            if (!stopping.aborted) log.warn({ err, job: name }, "a background job failed");
          });
          const pause =
            typeof pauseMilliseconds === "number" ? pauseMilliseconds : pauseMilliseconds();
          await sleep(pause, undefined, { signal: alarm.signal }).catch(() => undefined);
        }
      });
      return { wake };
    },

    run(work) {
      const running = work(graceEnded.signal).finally(() => runs.delete(running));
      runs.add(running);
      return running;
    },

    start() {
      const stops = loops.map((loop) => {
        const stopping = new AbortController();
        const running = loop(stopping.signal);
        return () => {
          stopping.abort();
          return running;
        };
      });
      return async () => {
        const reason = new Outage("the server is stopping");
        setTimeout(() => graceEnded.abort(reason), GRACE_MILLISECONDS).unref();
        await Promise.allSettled([...stops.map((stop) => stop()), ...runs]);
      };
    },
  };
}
