import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";

/** What the server does with one request. */
export type Reply = (response: ServerResponse) => void;

export const OVERPASS_DATE = "2026-03-14";

export function overpassAnswer(elements: unknown[], extra: object = {}) {
  const osm3s = { timestamp_osm_base: `${OVERPASS_DATE}T09:26:53Z` };
  return JSON.stringify({ version: 0.6, osm3s, elements, ...extra });
}

/** A café in central Paris, unless `position` says otherwise. Each id has a spot of its own. */
export function cafeNode(id: number, tags: Record<string, string> = {}, position: object = {}) {
  return {
    type: "node",
    id,
    lat: 48.82 + (id % 100) * 0.0008,
    lon: 2.25 + (Math.floor(id / 100) % 200) * 0.001,
    ...position,
    tags: { amenity: "cafe", name: `Café Fictif ${id}`, ...tags },
  };
}

function send(status: number, body: string, headers: Record<string, string> = {}): Reply {
  return (response) => response.writeHead(status, headers).end(body);
}

function* endlessSpaces() {
  const chunk = Buffer.alloc(1_000_000, " ");
  for (;;) yield chunk;
}

/** The good answer, and every way in which Overpass is known to go wrong. */
export const replies = {
  cafes: (elements: unknown[]) => send(200, overpassAnswer(elements)),
  text: (body: string) => send(200, body),
  status: (status: number, headers?: Record<string, string>) =>
    send(status, "<html><body>Error</body></html>", headers),
  partial: (elements: unknown[]) =>
    send(200, overpassAnswer(elements, { remark: "runtime error: Query timed out" })),
  html: () => send(200, '<?xml version="1.0"?>\n<html><body>runtime error</body></html>'),
  truncated: (elements: unknown[]) => send(200, overpassAnswer(elements).slice(0, -20)),
  dropped: (): Reply => (response) => response.write('{"elements":[', () => response.destroy()),
  silent: (): Reply => () => undefined,
  stalled: (): Reply => (response) => response.write('{"elements":['),
  endless: (): Reply => (response) => Readable.from(endlessSpaces()).pipe(response),
};

/**
 * An Overpass server on a free local port. It gives the replies in turn and then repeats the last.
 * Like the real one, it answers 406 to a client that does not identify itself.
 */
export async function startOverpassServer(...script: Reply[]) {
  const requests: { userAgent: string; query: string }[] = [];
  const server = createServer(async (request, response) => {
    const userAgent = request.headers["user-agent"] ?? "";
    requests.push({ userAgent, query: new URLSearchParams(await text(request)).get("data") ?? "" });
    const scripted = script[requests.length - 1] ?? script.at(-1) ?? replies.status(500);
    (/^(?:node|undici|)$/u.test(userAgent) ? replies.status(406) : scripted)(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/api/interpreter`,
    requests,
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, "close");
    },
  };
}
