/** A site on PostgreSQL with its limits on, and with made-up shops, comments and a diary. */
import { CITY_IDS } from "#tests/support/cafes/cities.ts";
import { picture, withDiary } from "#tests/support/diary/diary.ts";
import { openSite } from "#tests/support/site.ts";
import { madeUpCity } from "#tests/support/cafes/made-up-city.ts";

const SHOPS = 10_000;
const COMMENTS = 100_000;
const AUTHORS = 1000;
/** Half of all comments are about these few shops. */
const POPULAR_SHOPS = 20;
const ENTRIES = 200;

export async function openBusySite(scale: number) {
  const site = await openSite({
    RATE_LIMITS: "on",
    // Every request is counted, and none is refused.
    API_REQUESTS_PER_MINUTE: "100000000",
    TRUSTED_PROXIES: "127.0.0.1",
  });
  try {
    for (const [index, cityId] of CITY_IDS.entries()) {
      const cafes = Math.ceil((SHOPS * scale) / CITY_IDS.length);
      await site.importShops(cityId, madeUpCity(cityId, cafes, index * cafes));
    }
    const rows = await site.sql(`SELECT id FROM shops ORDER BY id LIMIT ${POPULAR_SHOPS}`);
    const popularIds: string[] = rows.map(({ id }) => id);
    await addComments(site, COMMENTS * scale);
    const member = await site.member();
    await addDiary(withDiary(member), popularIds);
    await site.sql("VACUUM ANALYZE");
    await site.restart();
    return { site, popularIds, member };
  } catch (error) {
    await site.close();
    throw error;
  }
}

/** A different client address for each number, from a range that is reserved for benchmarks. */
export function from(client: number) {
  return { "x-forwarded-for": `198.18.${(client >> 8) % 256}.${client % 256}` };
}

async function addComments(site, count: number) {
  await site.sql(
    `INSERT INTO users (id, email, full_name)
     SELECT md5('author' || n)::uuid, n || '@example.com', 'Author ' || n
     FROM generate_series(0, $1::int - 1) AS n`,
    [AUTHORS],
  );
  await site.sql(
    `WITH numbered AS (SELECT id, city_id, row_number() OVER (ORDER BY id) - 1 AS number FROM shops)
     INSERT INTO comments (id, shop_id, city_id, author_id, language, text, created_at)
     SELECT md5('comment' || n)::uuid, numbered.id, city_id, md5('author' || n % $2)::uuid, 'en',
       'Made-up comment ' || n || ': a quiet table, and a filter coffee worth the walk.',
       now() - n * interval '1 second'
     FROM generate_series(1, $1::int) AS n
     JOIN numbered ON number = n / 2 % CASE WHEN n % 2 = 0 THEN $3 ELSE (SELECT count(*) FROM shops) END`,
    [count, AUTHORS, POPULAR_SHOPS],
  );
}

async function addDiary(diary, shopIds: string[]) {
  const bags = [];
  for (let n = 0; n < 4; n++) bags.push(await diary.bags.create({ name: `Lot ${n}` }));
  const jpeg = await picture().jpeg().toBuffer();

  for (let n = 0; n < ENTRIES; n++) {
    const { code } = await diary.entries.create({
      title: `Cup ${n}`,
      notes: "Sweeter as it cooled, with a longer finish than the day before.",
      rating: 1 + (n % 5),
      doseGrams: 15,
      waterGrams: 250,
      ...(n % 6 ? { bagId: bags[n % 4].id } : { shopId: shopIds[n % shopIds.length] }),
      photoIds: n % 4 ? [] : [(await diary.upload(jpeg)).id],
    });
    if (code) throw new Error(`An entry was refused: ${code}`);
  }
}
