/** Requests a second, beside Yoga, Pothos and Prisma as installed, and beside bare `node:http`. */
import { deepStrictEqual, ok } from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import autocannon from "autocannon";
import {
  CityShopsDocument,
  DiaryPageDocument,
  LatestCommentsDocument,
  OriginStoriesDocument,
} from "#tests/operations/bench.generated.ts";
import { PostCommentDocument } from "#tests/operations/comments.generated.ts";
import { addressOf } from "#tests/support/client.ts";
import { openBusySite } from "./busy-site.ts";
import { atLeast, percentile } from "./measure.ts";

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
      const { work, paths, headers = {}, targets, check, before } = workload;
      await before?.();
      const bodiesAt = (url) =>
        Promise.all(paths.map(async (path) => (await fetch(url + path, { headers })).text()));
      const servers = { ours: { url: site.url, bodies: await bodiesAt(site.url) } };
      const { bodies } = servers.ours;

      if (targets.stock) servers.stock = { url: stock, bodies: await bodiesAt(stock) };
      if (targets.floor) {
        const file = site.writeFile(Object.fromEntries(paths.map((path, i) => [path, bodies[i]])));
        servers.floor = { url: await startRival("floor", file), bodies };
      }
      for (const server of Object.values(servers)) server.bodies.forEach(check);
      if (servers.stock && !workload.mayDiffer) {
        deepStrictEqual(servers.stock.bodies.map(dataOf), bodies.map(dataOf));
      }

      const rates = await race(servers, paths, headers);
      const figures = Object.entries(rates).map(([name, rate]) => `${name} ${Math.round(rate)}`);
      const kilobytes = Math.round(Buffer.byteLength(bodies[0]) / 1024);
      yield { work: `${work} (${kilobytes} KB), a second`, figure: figures.join(", ") };
      for (const [rival, target] of Object.entries<number>(targets)) {
        yield atLeast(`  against ${rival}`, rates.ours / rates[rival], target, "×");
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
      targets: { stock: 15, floor: 0.4 },
    },
    {
      work: "A member's diary page",
      paths: [addressOf(DiaryPageDocument)],
      headers: { cookie: member.jar.cookie },
      check: (body) => ok(dataOf(body).viewer.diaryEntries.nodes.length === 24),
      targets: { stock: 1.3 },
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
      work: "A guide page",
      paths: ["/brewing"],
      check: (body) => ok(body.includes("</h1>")),
      targets: { floor: 0.3 },
    },
  ];
}

function dataOf(body: string) {
  const { data, errors } = JSON.parse(body);
  ok(!errors, JSON.stringify(errors));
  return data;
}

/** Each server's median rate. They take turns, so that a slow spell falls on all alike. */
async function race(servers, paths: string[], headers: object): Promise<Record<string, number>> {
  const rates = Object.fromEntries(Object.keys(servers).map((name) => [name, []]));
  for (let round = 0; round <= ROUNDS; round++) {
    for (const name of Object.keys(servers)) {
      const rate = await requestsPerSecond(servers[name], paths, headers);
      if (round > 0) rates[name].push(rate);
    }
  }
  return Object.fromEntries(Object.entries(rates).map(([n, all]) => [n, percentile(all, 0.5)]));
}

async function requestsPerSecond({ url, bodies }, paths: string[], headers: object) {
  let wrong = 0;
  const { requests, duration, errors } = await autocannon({
    url,
    headers,
    connections: CONNECTIONS,
    duration: SECONDS,
    requests: paths.map((path, index) => ({
      path,
      onResponse: (status, body) =>
        void (wrong += Number(status !== 200 || body !== bodies[index])),
    })),
  });
  if (wrong + errors > 0) throw new Error(`${url}: ${wrong} wrong answers and ${errors} errors.`);
  return requests.total / duration;
}
