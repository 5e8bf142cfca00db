import { DriverAdapterError, type Error as Report } from "@prisma/driver-adapter-utils";
import { createBirpc } from "birpc";
import type { ChannelListener } from "#server/platform/database/connection.ts";
import { messageOf } from "#server/platform/operator-error.ts";
import { DiskFull, Outage } from "#server/platform/outage.ts";
import { runInThread } from "#server/platform/work/programs.ts";
import type { Statements, WorkerCalls, WorkerEvents } from "./worker.ts";

const READ_ONLY = "25006";
const DISK_FULL = "53100";

/** One run of the embedded database, until it is closed or fails beyond repair. */
export interface Thread extends Statements {
  readonly listen: (channel: string, listener: ChannelListener) => Promise<void>;
  readonly hasEnded: () => boolean;
  readonly close: () => Promise<void>;
}

export async function startThread(path: string): Promise<Thread> {
  const worker = runInThread("database-thread", path);
  let listener: ChannelListener | undefined;
  const calls = createBirpc<WorkerCalls, WorkerEvents>(
    { notified: (payload) => listener?.onMessage(payload) },
    {
      post: (message) => worker.postMessage(message),
      on: (receive) => worker.on("message", receive),
      timeout: -1,
    },
  );

  let ending: Promise<unknown> | undefined;
  const hasEnded = (): boolean => ending !== undefined;
  function end(reason: Error): Promise<unknown> {
    calls.$close(reason);
    return (ending ??= worker.terminate());
  }
  worker.on("error", (cause) => void end(stopped(cause)));

  async function answer<Result>(call: () => Promise<Result>): Promise<Result> {
    if (hasEnded()) throw new Outage("the embedded database has stopped");
    try {
      return await call();
    } catch (error) {
      const report = (error as Error).cause as Report | undefined;
      if (hasEnded() || !report) throw error;
      if (isFatal(report)) await end(stopped(error));
      if (report.kind === "postgres" && [READ_ONLY, DISK_FULL].includes(report.code)) {
        throw new DiskFull(path, { cause: error });
      }
      throw isFatal(report) ? stopped(error) : new DriverAdapterError(report);
    }
  }

  await calls.script(0, "");
  return {
    queryRaw: (...args) => answer(() => calls.queryRaw(...args)),
    executeRaw: (...args) => answer(() => calls.executeRaw(...args)),
    script: (...args) => answer(() => calls.script(...args)),
    query: (...args) => answer(() => calls.query(...args)),
    listen(channel, newListener) {
      listener = newListener;
      return answer(() => calls.listen(channel));
    },
    hasEnded,
    async close() {
      if (!ending) await calls.close();
      await end(new Outage("the embedded database has been closed"));
    },
  };
}

/** After one of these, the next statement would spin for ever, or fail for ever. */
function isFatal(report: Report): boolean {
  if (report.kind !== "postgres") return false;
  return report.code === DISK_FULL || ["FATAL", "PANIC"].includes(report.severity);
}

function stopped(cause: unknown): Outage {
  return new Outage(`the embedded database stopped (${messageOf(cause)})`, { cause });
}
