import { expect, onTestFinished, test } from "vitest";
import { cafesQuery } from "#server/modules/cafes/import/overpass-query.ts";
import { CITIES } from "#tests/support/cafes/cities.ts";
import { fetchCityCafes } from "#server/modules/cafes/import/overpass.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import {
  cafeNode,
  OVERPASS_DATE,
  replies,
  startOverpassServer,
} from "#tests/support/servers/overpass.ts";

const cafes = [cafeNode(1), cafeNode(2)];

async function sync(script, options = {}) {
  const server = await startOverpassServer(...script);
  onTestFinished(server.close);
  const pauses = [];
  const progress = [];
  const outcome = await fetchCityCafes(CITIES.paris, {
    url: server.url,
    onProgress: (message) => progress.push(message),
    sleep: async (ms) => void pauses.push(ms),
    ...options,
  }).catch((error) => error);
  return { outcome, pauses, progress, requests: server.requests };
}

test("asks for the city’s cafés under its own name", async () => {
  const { outcome, requests, progress } = await sync([replies.cafes(cafes)]);
  expect(requests).toEqual([
    {
      userAgent: expect.stringContaining("Beanbelt"),
      query: cafesQuery([2.22, 48.81, 2.47, 48.91], 180),
    },
  ]);
  expect(outcome.listings).toMatchObject([
    { sourceId: "osm:node/1", source: "OPENSTREETMAP", sourceDate: OVERPASS_DATE },
    { sourceId: "osm:node/2" },
  ]);
  expect(progress.at(-1)).toBe("Received 2 places.");
});

test("waits 30 s, or as long as asked, while the server is busy", async () => {
  const { outcome, pauses, progress } = await sync([
    replies.status(429),
    replies.status(504),
    replies.status(429, { "retry-after": "90" }),
    replies.cafes(cafes),
  ]);
  expect(pauses).toEqual([30_000, 30_000, 90_000]);
  expect(progress).toContain("Overpass is busy (HTTP 504). Trying again in 30 s (attempt 3 of 4).");
  expect(outcome.listings).toHaveLength(2);
});

test("gives up after four attempts", async () => {
  const { outcome, requests } = await sync([replies.status(504)]);
  expect(outcome.message).toBe("Overpass is busy (HTTP 504). Try again later.");
  expect(requests).toHaveLength(4);
});

test.each([
  ["406", replies.status(406), /406.*does not accept this client/],
  ["a redirect", replies.status(301, { location: "/elsewhere" }), /301.*address/],
  ["an hour’s wait", replies.status(429, { "retry-after": "3600" }), /limiting requests/],
  ["a remark", replies.partial(cafes), /incomplete.*timed out/],
  ["a remark and nothing else", replies.partial([]), /incomplete.*timed out/],
  ["HTML", replies.html(), /web page/],
  ["truncated JSON", replies.truncated(cafes), /cut short/],
  ["other JSON", replies.text("[]"), /not from Overpass/],
  ["no cafés", replies.cafes([]), /no café in Paris/],
  ["a dropped connection", replies.dropped(), /connection.*failed/],
  ["an endless answer", replies.endless(), /larger than 50 MB/],
])("fails at once on %s", async (_, reply, message) => {
  const { outcome, requests } = await sync([reply]);
  expect(outcome).toBeInstanceOf(OperatorError);
  expect(outcome.message).toMatch(message);
  expect(requests).toHaveLength(1);
});

test.each(["silent", "stalled"])("times out on a %s server", async (kind) => {
  const { outcome } = await sync([replies[kind]()], { timeoutMs: 100 });
  expect(outcome.message).toBe("Overpass did not answer in 0.1 s. Try again later.");
});

test("refuses an address that is no URL", async () => {
  const { outcome } = await sync([], { url: "not a url" });
  expect(outcome.message).toMatch(/must be an http or https URL/);
});
