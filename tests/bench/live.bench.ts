/** One shop's comments, sent to thousands of subscribers over two processes. */
import { setTimeout } from "node:timers/promises";
import {
  CommentEventsDocument,
  PostCommentDocument,
} from "#tests/operations/comments.generated.ts";
import { startServer } from "#tests/support/beanbelt.ts";
import { addressOf, createClient } from "#tests/support/client.ts";
import { from, openBusySite } from "./support/busy-site.ts";
import { get } from "./support/lean-client.ts";
import { atLeast, atMost, percentile } from "./support/measure.ts";

/** Each makes 10,000 deliveries a second. */
const AUDIENCES = [
  { size: 2000, comments: 200, pauseMilliseconds: 200, target: 250 },
  { size: 10_000, comments: 40, pauseMilliseconds: 1000 },
];
/** Enough for none to meet the limit on commenting. */
const WRITERS = 10;

export async function* run(scale: number) {
  const { site, popularIds } = await openBusySite(scale);
  const second = await startServer(site.env);
  const [shopId] = popularIds;
  const urls = [site.url, second.url];
  const path = addressOf(CommentEventsDocument, { shopId });
  const subscribers = [];

  try {
    for (const { size, comments, pauseMilliseconds, target } of AUDIENCES) {
      for (let n = subscribers.length; n < size; n++) {
        subscribers.push(await subscribe(urls[n % 2] + path, from(n)));
      }
      const writers = [];
      for (let n = 0; n < WRITERS; n++) {
        writers.push(createClient(urls[n % 2], (await site.member()).jar));
      }

      const sentAt: number[] = [];
      const start = performance.eventLoopUtilization();
      for (let n = 0; n < comments; n++) {
        sentAt.push(performance.now());
        const input = { shopId, text: `Comment ${n} of ${comments}` };
        await writers[n % WRITERS].run(PostCommentDocument, { input });
        await setTimeout(pauseMilliseconds);
      }
      await setTimeout(2000);
      const { active } = performance.eventLoopUtilization(start);

      const heard = subscribers.map(({ arrivals }) => arrivals.splice(0));
      yield* findingsOf(heard, sentAt, target);
      const figure = `${Math.round(active / comments)} ms`;
      yield { work: "  The client's own work for each comment, which those times include", figure };
    }
  } finally {
    for (const { socket } of subscribers) socket.destroy();
    await second.stop();
    await site.close();
  }
}

interface Arrival {
  /** Which comment. */
  readonly number: number;
  readonly at: number;
}

function* findingsOf(heard: Arrival[][], sentAt: number[], target?: number) {
  const served = heard.filter(
    (arrivals) =>
      arrivals.length === sentAt.length && arrivals.every(({ number }, n) => number === n),
  );
  yield atLeast(
    "Subscribers who got every comment, once and in order",
    served.length,
    heard.length,
  );

  const delays = heard.flat().map(({ number, at }) => at - sentAt[number]);
  const [median, slow, slowest] = [0.5, 0.99, 1].map((share) =>
    Math.round(percentile(delays, share)),
  );
  const work = "  From posting to arrival, 99th percentile";
  const note = `(median ${median} ms, slowest ${slowest} ms)`;
  yield target ? atMost(work, slow, target, "ms", note) : { work, figure: `${slow} ms ${note}` };
}

/** Resolves once the server is listening for it. */
function subscribe(address: string, headers: object) {
  return new Promise((resolve, reject) => {
    const arrivals: Arrival[] = [];
    let unread = "";
    const { socket } = get(address, { ...headers, accept: "text/event-stream" }, (bytes) => {
      const frames = (unread + bytes.toString("latin1")).split("\n\n");
      unread = frames.pop();
      for (const frame of frames) {
        const number = /"text":"Comment (\d+)/u.exec(frame)?.[1];
        if (number) arrivals.push({ number: Number(number), at: performance.now() });
        else if (frame.includes('"Listening"')) resolve({ socket, arrivals });
      }
      if (/^HTTP\S+ (?!200)/u.test(unread)) reject(new Error(`Refused:\n${unread}`));
    });
    socket.on("error", reject);
  });
}
