/**
 * A render holds the thread for tens of milliseconds, and a crawler can ask for them without end.
 * So pages are rendered one at a time, each network in its turn, and while members are about,
 * visitors' pages get a quarter of the time.
 */
import { setTimeout as sleep } from "node:timers/promises";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { createFairQueue } from "#server/platform/work/fair-queue.ts";
import { currentRequester } from "#server/platform/work/requester.ts";
import { hasCredentials } from "./guards/callers.ts";

const ONE_AT_A_TIME = { total: 1, each: 1, patienceMilliseconds: 20_000 };
const PAUSE_PER_RENDER = 3;
const MEMBERS_ABOUT_MILLISECONDS = 2000;
/** A render that takes longer is waiting for the database, and need not hold up the next. */
const LONGEST_TURN_MILLISECONDS = 150;

export type QueueRender = <Page>(
  request: FastifyRequest,
  render: () => Promise<Page>,
) => Promise<Page>;

export function createRenderQueue(http: FastifyInstance): QueueRender {
  const [members, visitors] = [createFairQueue(ONE_AT_A_TIME), createFairQueue(ONE_AT_A_TIME)];
  let memberSeenAt = -Infinity;
  http.addHook("onRequest", (request, _, done) => {
    if (hasCredentials(request)) memberSeenAt = performance.now();
    done();
  });

  async function turnOf(rendering: Promise<unknown>, isVisitor: boolean): Promise<void> {
    const start = performance.now();
    await Promise.race([Promise.allSettled([rendering]), sleep(LONGEST_TURN_MILLISECONDS)]);
    const end = performance.now();
    const isPaced = isVisitor && end - memberSeenAt < MEMBERS_ABOUT_MILLISECONDS;
    // Even with no pause, requests that have arrived are read before the next render.
    await sleep(isPaced ? PAUSE_PER_RENDER * Math.min(end - start, LONGEST_TURN_MILLISECONDS) : 0);
  }

  return async (request, render) => {
    const isVisitor = !hasCredentials(request);
    const release = await (isVisitor ? visitors : members).acquire(currentRequester());
    // Begun a moment later, so that the turn's clock is running by then.
    const rendering = Promise.resolve().then(render);
    void turnOf(rendering, isVisitor).then(release);
    return rendering;
  };
}
