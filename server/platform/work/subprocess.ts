/** Calls between the server and a process of its own, for work that takes seconds and much memory. */
import { constants, setPriority } from "node:os";
import { type BirpcReturn, createBirpc } from "birpc";
import { Outage } from "#server/platform/outage.ts";
import { type Program, runInProcess } from "./programs.ts";

/** The descriptor under which a subprocess finds the file that it was handed. */
export const HANDED_FILE = 4;

/** It ended before it had answered, as when it runs out of memory. */
export class SubprocessEnded extends Outage {
  override readonly name = "SubprocessEnded";
}

interface Options<Events> {
  /** What the subprocess may call here. */
  readonly events: Events;
  /** Ends the subprocess. Calls then fail with the signal's reason. */
  readonly signal?: AbortSignal;
  /** A descriptor. */
  readonly file?: number;
  readonly heapMegabytes?: number;
}

/** An error from a call has lost its class. Its `cause` holds its fields, `name` among them. */
export async function withSubprocess<Calls extends object, Events extends object, Result>(
  program: Program,
  { events, signal, file, heapMegabytes }: Options<Events>,
  work: (calls: BirpcReturn<Calls, Events>) => Promise<Result>,
): Promise<Result> {
  signal?.throwIfAborted();
  const child = runInProcess(
    program,
    heapMegabytes ? [`--max-old-space-size=${heapMegabytes}`] : [],
    {
      serialization: "advanced",
      stdio: ["inherit", "ignore", "pipe", "ipc", file ?? "ignore"],
      signal,
      killSignal: "SIGKILL",
    },
  );
  let complaint = "";
  child.stderr?.on("data", (text) => (complaint = `${complaint}${String(text)}`.slice(0, 2000)));

  const ended = (): Error =>
    signal?.aborted
      ? (signal.reason as Error)
      : new SubprocessEnded(`${program} ended before it had answered. ${complaint}`.trim());
  const calls = createBirpc<Calls, Events>(events, {
    post: (message: object) => child.send(message),
    on: (receive) => child.on("message", receive),
    timeout: -1,
  });
  const hangUp = (): void => calls.$close(ended());
  child.on("error", hangUp).on("close", hangUp);

  try {
    return await work(calls);
  } catch (error) {
    throw calls.$closed ? ended() : error;
  } finally {
    child.kill("SIGKILL");
  }
}

/** The subprocess's side. Gives the server's events. */
export function answerCalls<Calls extends object, Events extends object = object>(
  calls: Calls,
  { isBackground = true } = {},
): BirpcReturn<Events, Calls> {
  // Requests come first.
  if (isBackground) setPriority(constants.priority.PRIORITY_LOW);
  // It must not outlive a server that was killed.
  process.once("disconnect", () => process.exit());
  return createBirpc<Events, Calls>(calls, {
    post: (message) => process.send?.(message),
    on: (receive) => process.on("message", receive),
    onFunctionError: (error) => void (error.cause = Object.fromEntries(Object.entries(error))),
  });
}
