/** One shop's comments, sent to 2,000 subscribers over two processes. */
import { get } from "node:http";
import { setTimeout } from "node:timers/promises";
import {
  CommentEventsDocument,
  PostCommentDocument,
} from "#tests/operations/comments.generated.ts";
import { startServer } from "#tests/support/beanbelt.ts";
import { addressOf, createClient } from "#tests/support/client.ts";
import { from, openBusySite } from "./busy-site.ts";
import { atLeast, atMost, percentile } from "./measure.ts";

const SUBSCRIBERS = 2000;
const COMMENTS = 200;
/** Enough for none to meet the limit on commenting. */
const WRITERS = 10;
const PAUSE_MILLISECONDS = 200;

export async function* run(scale: number) {
  const { site, popularIds } = await openBusySite(scale);
  const second = await startServer(site.env);
  const [shopId] = popularIds;
  const urls = [site.url, second.url];
  const sentAt = new Map<string, number>();
  const delays: number[] = [];
  const subscribers = [];

  try {
    for (let n = 0; n < SUBSCRIBERS; n++) {
      const address = urls[n % 2] + addressOf(CommentEventsDocument, { shopId });
      const heard = (text) => delays.push(performance.now() - sentAt.get(text));
      subscribers.push(await subscribe(address, from(n), heard));
    }

    const writers = [];
    for (let n = 0; n < WRITERS; n++) {
      writers.push(createClient(urls[n % 2], (await site.member()).jar));
    }
    for (let n = 0; n < COMMENTS; n++) {
      const text = `Comment ${n}`;
      sentAt.set(text, performance.now());
      await writers[n % WRITERS].run(PostCommentDocument, { input: { shopId, text } });
      await setTimeout(PAUSE_MILLISECONDS);
    }
    await setTimeout(2000);

    const everything = [...sentAt.keys()].join();
    const served = subscribers.filter(({ texts }) => texts.join() === everything).length;
    yield atLeast("Subscribers who got every comment, once and in order", served, SUBSCRIBERS);
    const [median, slowest] = [0.5, 1].map((share) => Math.round(percentile(delays, share)));
    const slow = percentile(delays, 0.99);
    const note = `(median ${median} ms, slowest ${slowest} ms)`;
    yield atMost("From posting to arrival, 99th percentile", slow, 250, "ms", note);
  } finally {
    for (const { request } of subscribers) request.destroy();
    await second.stop();
    await site.close();
  }
}

/** Resolves once the server is listening for it. */
function subscribe(address: string, headers: object, onComment: (text: string) => void) {
  return new Promise((resolve, reject) => {
    const texts = [];
    const request = get(address, { headers: { ...headers, accept: "text/event-stream" } });
    request.on("error", reject).on("response", (response) => {
      if (response.statusCode !== 200) reject(new Error(`Refused with ${response.statusCode}.`));
      let unread = "";
      response.setEncoding("utf8").on("error", reject);
      response.on("data", (chunk) => {
        const frames = (unread + chunk).split("\n\n");
        unread = frames.pop();
        for (const frame of frames.filter((one) => one.startsWith("event: next"))) {
          const { text } = JSON.parse(frame.slice(frame.indexOf("{"))).data.commentEvents;
          resolve({ request, texts });
          if (text === undefined) continue;
          texts.push(text);
          onComment(text);
        }
      });
    });
  });
}
