import { Outage } from "#server/platform/outage.ts";

/** Call it once the work is done. Further calls do nothing. */
export type Release = () => void;

/** Shares a scarce thing among requesters, who take turns however much each has asked for. */
export interface FairQueue {
  /** Waits for a place. The signal ends the wait, with its reason. */
  acquire: (requester: string, signal?: AbortSignal) => Promise<Release>;
  run: <Result>(
    requester: string,
    work: () => Promise<Result>,
    signal?: AbortSignal,
  ) => Promise<Result>;
}

export interface Places {
  readonly total: number;
  /** The most that one requester may hold. */
  readonly each: number;
  /** A longer wait is an outage. */
  readonly patienceMilliseconds?: number;
}

interface Line {
  held: number;
  readonly waiting: Set<() => void>;
}

export function createFairQueue({ total, each, patienceMilliseconds }: Places): FairQueue {
  /** In the order in which they are to be served. */
  const lines = new Map<string, Line>();
  let held = 0;

  function moveToBack(requester: string, line: Line): void {
    lines.delete(requester);
    if (line.held > 0 || line.waiting.size > 0) lines.set(requester, line);
  }

  function take(requester: string, line: Line): Release {
    held += 1;
    line.held += 1;
    moveToBack(requester, line);
    let isReleased = false;
    return () => {
      if (isReleased) return;
      isReleased = true;
      held -= 1;
      line.held -= 1;
      moveToBack(requester, line);
      admitNext();
    };
  }

  function admitNext(): void {
    for (const line of lines.values()) {
      const [admit] = line.waiting;
      if (!admit || line.held >= each) continue;
      admit();
      return;
    }
  }

  async function acquire(requester: string, signal?: AbortSignal): Promise<Release> {
    signal?.throwIfAborted();
    const line = lines.get(requester) ?? { held: 0, waiting: new Set() };
    if (held < total && line.held < each) return take(requester, line);

    return new Promise((resolve, reject) => {
      function leaveLine(): void {
        clearTimeout(timer);
        signal?.removeEventListener("abort", giveUp);
        line.waiting.delete(admit);
      }
      function admit(): void {
        leaveLine();
        resolve(take(requester, line));
      }
      function giveUp(): void {
        leaveLine();
        moveToBack(requester, line);
        reject((signal?.reason as Error | undefined) ?? new Outage("a queue did not move"));
      }
      const timer = patienceMilliseconds && setTimeout(giveUp, patienceMilliseconds);
      signal?.addEventListener("abort", giveUp);
      line.waiting.add(admit);
      lines.set(requester, line);
    });
  }

  return {
    acquire,
    async run(requester, work, signal) {
      const release = await acquire(requester, signal);
      return work().finally(release);
    },
  };
}
