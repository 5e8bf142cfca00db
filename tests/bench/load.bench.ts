/** Requests a second, beside Yoga, Pothos and Prisma as installed, and beside bare `node:http`. */
import { deepStrictEqual, ok } from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import { get } from "node:http";
import { buffer } from "node:stream/consumers";
import { serialize } from "node:v8";
import { brotliDecompressSync } from "node:zlib";
import autocannon from "autocannon";
import {
  CityShopsDocument,
  DiaryPageDocument,
  LatestCommentsDocument,
  OriginStoriesDocument,
} from "#tests/operations/bench.generated.ts";
import { PostCommentDocument } from "#tests/operations/comments.generated.ts";
import { addressOf } from "#tests/support/client.ts";
import { openBusySite } from "./support/busy-site.ts";
import { countAnswers } from "./support/lean-client.ts";
import { atLeast } from "./support/measure.ts";

const CONNECTIONS = 16;
const ROUNDS = 3;
const SECONDS = 3;

export async function* run(scale: number) {
  const { site, popularIds, member } = await openBusySite(scale);
  const rivals = [];
  async function startRival(name: string, ...args: string[]) {
    const child = fork(new URL(`rivals/${name}.ts`, import.meta.url), args);
    rivals.push(child);
    const [{ port }] = await once(child, "message");
    return `http://127.0.0.1:${port}`;
  }

  try {
    const stock = await startRival("stock", site.env.DATABASE_URL, member.id);

    for (const workload of workloads(popularIds, member)) {
      const { work, paths, headers = {}, targets, check, before, client = comparing } = workload;
      await before?.();
      const serverAt = async (url: string) => ({
        url,
        bodies: await Promise.all(paths.map((path) => bodyAt(url + path, headers))),
      });
      const servers = { ours: await serverAt(site.url) };
      const { bodies } = servers.ours;

      if (targets.stock) servers.stock = await serverAt(stock);
      if (targets.floor) {
        const file = site.writeFile(serialize(new Map(paths.map((path, i) => [path, bodies[i]]))));
        servers.floor = await serverAt(await startRival("floor", file));
        deepStrictEqual(servers.floor.bodies, bodies);
      }
      for (const server of Object.values(servers)) server.bodies.forEach(check);
      if (servers.stock && !workload.mayDiffer) {
        deepStrictEqual(servers.stock.bodies.map(dataOf), bodies.map(dataOf));
      }

      const results = await race(servers, (server) => client(server, paths, headers));
      const figures = Object.entries(results).map(
        ([name, { rate, busy }]) =>
          `${name} ${Math.round(rate)} (client ${Math.round(busy * 100)}% busy)`,
      );
      const kilobytes = Math.round(bodies[0].length / 1024);
      yield { work: `${work} (${kilobytes} KB), a second`, figure: figures.join(", ") };
      for (const [rival, target] of Object.entries<number>(targets)) {
        yield atLeast(`  against ${rival}`, results.ours.rate / results[rival].rate, target, "×");
      }
    }
  } finally {
    for (const rival of rivals) rival.kill();
    await site.close();
  }
}

function workloads(popularIds: string[], member) {
  const text = "The newest comment";
  return [
    {
      work: "100 shops",
      paths: [addressOf(CityShopsDocument, { cityId: "paris" })],
      check: (body) => ok(dataOf(body).shops.nodes.length === 100),
      mayDiffer: true,
      targets: { stock: 15, floor: 0.4 },
    },
    {
      work: "The origins",
      paths: [addressOf(OriginStoriesDocument)],
      check: (body) => ok(dataOf(body).origins.length === 7),
      targets: { floor: 0.4 },
    },
    {
      work: "A member's diary page",
      paths: [addressOf(DiaryPageDocument)],
      headers: { cookie: member.jar.cookie },
      check: (body) => ok(dataOf(body).viewer.diaryEntries.nodes.length === 24),
      targets: { stock: 1.5 },
    },
    {
      work: "Comments after a write",
      async before() {
        for (const shopId of popularIds)
          await member.run(PostCommentDocument, { input: { shopId, text } });
      },
      paths: popularIds.map((shopId) => addressOf(LatestCommentsDocument, { shopId })),
      headers: { cookie: member.jar.cookie },
      check: (body) => ok(dataOf(body).shop.comments.nodes[0].text === text),
      targets: { stock: 1.3 },
    },
    {
      work: "A guide page, in brotli",
      paths: ["/brewing"],
      headers: { "accept-encoding": "gzip, deflate, br, zstd" },
      check: (body) => ok(brotliDecompressSync(body).includes("</h1>")),
      client: counting,
      targets: { floor: 0.3 },
    },
  ];
}

/** As it was sent: `fetch` would decompress it. */
async function bodyAt(address: string, headers: object) {
  const [response] = await once(get(address, { headers }), "response");
  return buffer(response);
}

function dataOf(body: Buffer) {
  const { data, errors } = JSON.parse(body.toString());
  ok(!errors, JSON.stringify(errors));
  return data;
}

/** Each server's median round. They take turns, so that a slow spell falls on all alike. */
async function race(servers, measureRate: (server) => Promise<number>) {
  const rounds = Object.fromEntries(Object.keys(servers).map((name) => [name, []]));
  for (let round = 0; round <= ROUNDS; round++) {
    for (const name of Object.keys(servers)) {
      const start = performance.eventLoopUtilization();
      const rate = await measureRate(servers[name]);
      const busy = performance.eventLoopUtilization(start).utilization;
      if (round > 0) rounds[name].push({ rate, busy });
    }
  }
  const medianOf = (all) => all.toSorted((a, b) => a.rate - b.rate)[Math.floor(ROUNDS / 2)];
  return Object.fromEntries(Object.entries(rounds).map(([name, all]) => [name, medianOf(all)]));
}

/** Requests a second, by a client that compares every body. */
async function comparing({ url, bodies }, paths: string[], headers: object) {
  const texts = bodies.map(String);
  let wrong = 0;
  const { requests, duration, errors } = await autocannon({
    url,
    headers,
    connections: CONNECTIONS,
    duration: SECONDS,
    requests: paths.map((path, index) => ({
      path,
      onResponse: (status, body) => void (wrong += Number(status !== 200 || body !== texts[index])),
    })),
  });
  if (wrong + errors > 0) throw new Error(`${url}: ${wrong} wrong answers and ${errors} errors.`);
  return requests.total / duration;
}

/** Likewise, by one that only counts bytes, since reading a large body costs more than sending it. */
async function counting({ url, bodies: [body] }, [path]: string[], headers: object) {
  const counts = await Promise.all(
    Array.from({ length: CONNECTIONS }, () =>
      countAnswers(url + path, headers, body.length, SECONDS),
    ),
  );
  return counts.reduce((sum, count) => sum + count) / SECONDS;
}
