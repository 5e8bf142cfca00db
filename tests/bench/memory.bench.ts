/** The server's resident size through ten minutes of reads, pages, writes and subscriptions. */
import { setTimeout } from "node:timers/promises";
import { CITY_IDS } from "#tests/support/cafes/cities.ts";
import {
  CityShopsDocument,
  CommentTextsDocument,
  DiaryPageDocument,
  LatestCommentsDocument,
  MapShopsDocument,
  OriginStoriesDocument,
  ShopsByWordsDocument,
} from "#tests/operations/bench.generated.ts";
import { RateShopDocument } from "#tests/operations/cafes.generated.ts";
import { PostCommentDocument } from "#tests/operations/comments.generated.ts";
import { addressOf } from "#tests/support/client.ts";
import { openBusySite } from "./support/busy-site.ts";
import { WORDS } from "#tests/support/cafes/made-up-city.ts";
import { atMost, percentile, residentMegabytes } from "./support/measure.ts";

const MINUTES = 10;
const READERS = 8;
const WRITERS = 10;

export async function* run(scale: number) {
  const { site, popularIds, member } = await openBusySite(scale);
  try {
    const writers = [];
    for (let n = 0; n < WRITERS; n++) writers.push(await site.member());
    const shop = (n) => popularIds[n % popularIds.length];
    const city = (n) => CITY_IDS[n % CITY_IDS.length];
    const samples = [];
    let requests = 0;

    async function read(client, path: string) {
      const response = await client.request(path);
      const text = await response.text();
      if (!response.ok || text.includes(`"errors":[`)) throw new Error(`${path}: ${text}`);
      requests += 1;
    }

    async function write(n: number, document, input: object) {
      const { code } = await writers[n % WRITERS].run(document, {
        input: { shopId: shop(n), ...input },
      });
      if (code) throw new Error(`A write was refused: ${code}`);
    }

    // An address with a number in it is new each time, and so keeps the caches at their bounds.
    const visitor = site.visitor();
    const reads = [
      (n) => read(visitor, addressOf(CityShopsDocument, { cityId: city(n) })),
      () => read(visitor, addressOf(OriginStoriesDocument)),
      () => read(visitor, "/brewing"),
      (n) => read(visitor, addressOf(LatestCommentsDocument, { shopId: shop(n) })),
      () => read(member, addressOf(DiaryPageDocument)),
      (n) =>
        read(
          visitor,
          addressOf(ShopsByWordsDocument, { cityId: city(n), search: `${WORDS[n % 9]} ${n}` }),
        ),
      (n) => read(visitor, n % 5 ? "/coffee-varietals/ja" : `/shop/${shop(n)}?visit=${n}`),
    ];

    const endsAt = performance.now() + MINUTES * 60_000;
    async function repeat(pause: number, work: (n: number) => Promise<unknown>) {
      for (let n = 0; performance.now() < endsAt; n++) {
        await work(n);
        if (pause > 0) await setTimeout(pause);
      }
    }

    let turn = 0;
    await Promise.all([
      ...Array.from({ length: READERS }, () => repeat(0, () => reads[++turn % reads.length](turn))),
      repeat(2000, (n) => read(visitor, addressOf(MapShopsDocument, { cityId: city(n) }))),
      repeat(15_000, (n) => read(visitor, `/data/${city(n)}.geojson`)),
      repeat(500, (n) => write(n, PostCommentDocument, { text: `Comment ${n}` })),
      repeat(5000, (n) => write(n, RateShopDocument, { stars: 1 + (n % 5) })),
      repeat(0, async () => {
        const open = await Promise.all(
          Array.from({ length: 80 }, (_, n) =>
            visitor.subscribe(CommentTextsDocument, { shopId: shop(n) }),
          ),
        );
        await setTimeout(3000);
        for (const { close } of open) close();
        await setTimeout(2000);
      }),
      repeat(2000, async () => samples.push(await residentMegabytes(site.pid()))),
    ]);

    const fifths = Array.from({ length: 5 }, (_, n) =>
      percentile(samples.slice((n * samples.length) / 5, ((n + 1) * samples.length) / 5), 0.5),
    );
    yield { work: "Reads answered", figure: `${requests}` };
    yield { work: "Median of each two minutes", figure: `${fifths.map(Math.round).join(", ")} MB` };
    yield atMost("The last two minutes, against the middle two", fifths[4] / fifths[2], 1.05, "×");
    yield atMost("Peak", Math.max(...samples), 400, "MB");
  } finally {
    await site.close();
  }
}
