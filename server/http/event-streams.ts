/** Sends subscriptions' results as server-sent events, past compression and every other buffer. */
import type { ServerResponse } from "node:http";
import type { FastifyInstance, FastifyReply } from "fastify";
import type { Results } from "#server/graphql/subscriptions.ts";
import type { Config } from "#server/platform/config.ts";
import { NOT_STORED } from "./cache-control.ts";
import { refuseTooMany } from "./guards/request-limit.ts";

const MOST_STREAMS = 10_000;
const MOST_STREAMS_PER_NETWORK = 100;
const RETRY_SECONDS = 10;

/** What may wait for a subscriber that has stopped reading, before it is cut off. */
const BACKLOG_BYTES = 1024 * 1024;
/** Proxies close a connection that stays silent, and a write finds out that a peer is gone. */
const PING_MILLISECONDS = 15_000;
const PING = ":\n\n";

type SendEventStream = (
  reply: FastifyReply,
  network: string,
  results: Results,
) => Promise<FastifyReply>;

export function createEventStreams(http: FastifyInstance, config: Config): SendEventStream {
  const streams = new Set<ServerResponse>();
  const countByNetwork = new Map<string, number>();
  const mostPerNetwork = config.rateLimits ? MOST_STREAMS_PER_NETWORK : Infinity;
  const pings = setInterval(() => streams.forEach((one) => one.write(PING)), PING_MILLISECONDS);
  pings.unref();

  // Clients reconnect after a broken connection, but not after a stream that ended cleanly.
  http.addHook("preClose", (done) => {
    clearInterval(pings);
    for (const stream of streams) stream.destroy();
    done();
  });

  function count(network: string, change: number): void {
    const open = (countByNetwork.get(network) ?? 0) + change;
    if (open > 0) countByNetwork.set(network, open);
    else countByNetwork.delete(network);
  }

  return async (reply, network, results) => {
    const iterator = results[Symbol.asyncIterator]();
    if (streams.size >= MOST_STREAMS || (countByNetwork.get(network) ?? 0) >= mostPerNetwork) {
      await iterator.return?.();
      return refuseTooMany(reply, "Too many subscriptions are open.", RETRY_SECONDS);
    }

    const stream = start(reply);
    streams.add(stream);
    count(network, 1);
    try {
      await relay(iterator, stream);
    } catch (err) {
      reply.log.error({ err }, "a subscription failed");
      stream.destroy();
    } finally {
      streams.delete(stream);
      count(network, -1);
    }
    return reply;
  };
}

function start(reply: FastifyReply): ServerResponse {
  reply.headers({
    "content-type": "text/event-stream",
    ...NOT_STORED,
    "x-accel-buffering": "no",
  });
  for (const [name, value] of Object.entries(reply.getHeaders())) {
    if (value !== undefined) reply.raw.setHeader(name, value);
  }
  // Some browsers show no response until its body has begun.
  reply.hijack().raw.writeHead(200).write(PING);
  return reply.raw;
}

async function relay(results: AsyncIterator<object>, stream: ServerResponse): Promise<void> {
  const stop = (): void => void results.return?.();
  stream.once("close", stop);
  if (stream.destroyed) stop();

  for (let next = await results.next(); !next.done; next = await results.next()) {
    if (stream.writableLength > BACKLOG_BYTES) stream.destroy();
    else stream.write(frameOf(next.value));
  }
  stream.end("event: complete\ndata:\n\n");
}

const frames = new WeakMap<object, Buffer>();

function frameOf(result: object): Buffer {
  const frame =
    frames.get(result) ?? Buffer.from(`event: next\ndata: ${JSON.stringify(result)}\n\n`);
  frames.set(result, frame);
  return frame;
}
