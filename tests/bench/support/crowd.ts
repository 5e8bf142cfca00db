/** Fills a site with made-up members and all that they publish, unevenly, as a real crowd would. */
import { CITY_IDS } from "#tests/support/cafes/cities.ts";
import { madeUpCity } from "#tests/support/cafes/made-up-city.ts";

export const MEMBERS = 100_000;
export const COMMENTS = 1_000_000;
const SHOPS_A_CITY = 2000;
const BATCH = 100_000;

/** Nothing has happened there since the site's first days. */
export const QUIET_CITY = CITY_IDS.at(-1);

const id = (kind: string, n: string) => `md5('${kind}' || (${n}))::uuid::text`;

/** The member with the number 0 writes a tenth of everything. */
const AUTHOR = id("member", `CASE WHEN n % 10 = 0 THEN 0 ELSE n::bigint * 7919 % ${MEMBERS} END`);
const LANGUAGE = `CASE WHEN n % 997 = 0 THEN 'fr' WHEN n % 7 = 0 THEN 'zh-Hant' WHEN n % 3 = 0 THEN 'ja' ELSE 'en' END`;
/** Over three years, the lowest number last. */
const dateAmong = (count: number) => `now() - n * interval '3 years' / ${count}`;
const HIDDEN = "CASE WHEN n % 101 = 0 THEN now() END";

const rows = (count: number, from = 1, to = count) => `
  FROM generate_series(${from}, ${to}) AS n
  JOIN numbered AS shop ON shop.number = n::bigint * 31 % CASE WHEN n > ${count * 0.99}
    THEN (SELECT count(*) FROM shops)
    ELSE (SELECT count(*) FROM shops WHERE city_id <> '${QUIET_CITY}') END`;

/** `reader` gets the notifications of the member who writes the most. */
export async function addCrowd(site, readerId: string) {
  for (const [index, cityId] of CITY_IDS.entries()) {
    await site.importShops(cityId, madeUpCity(cityId, SHOPS_A_CITY, index * SHOPS_A_CITY));
  }
  const run = (sql: string) =>
    site.sql(`DO $$ BEGIN
      SET LOCAL session_replication_role = replica;
      CREATE TEMP TABLE numbered ON COMMIT DROP AS
        SELECT id, city_id, row_number() OVER (ORDER BY city_id = '${QUIET_CITY}', id) - 1 AS number FROM shops;
      ${sql};
    END $$`);

  await run(`
    INSERT INTO users (id, email, full_name, is_public)
    SELECT ${id("member", "n")}, n || '@example.com', 'Member ' || n, n % 2 = 0
    FROM generate_series(0, ${MEMBERS - 1}) AS n`);

  await run(`
    INSERT INTO recipes (id, user_id, name, method_id, dose_grams, steps, created_at)
    SELECT ${id("recipe", "n")}, ${AUTHOR}, 'Recipe ' || n, 'pour-over', 15,
      '[{"title": "Bloom", "seconds": 40, "toGrams": 45}, {"title": "Pour", "seconds": 90, "toGrams": 250}]', ${dateAmong(20_000)}
    FROM generate_series(1, 20000) AS n;
    INSERT INTO shared_recipes (id, user_id, name, method_id, dose_grams, steps, created_at, language, is_withdrawn)
    SELECT id, user_id, name, method_id, dose_grams, steps, created_at, ${LANGUAGE}, n % 11 = 0
    FROM generate_series(1, 20000) AS n JOIN recipes ON id = ${id("recipe", "n")};

    INSERT INTO shop_lists (id, user_id, name, language, visibility, published_at)
    SELECT ${id("list", "n")}, ${AUTHOR}, 'List ' || n, ${LANGUAGE},
      CASE WHEN n % 3 = 1 THEN 'PRIVATE' ELSE 'PUBLIC' END::list_visibility, CASE WHEN n % 3 <> 1 THEN ${dateAmong(30_000)} END
    FROM generate_series(1, 30000) AS n;
    INSERT INTO shop_list_items (id, list_id, shop_id, position)
    SELECT ${id("item", "n")}, ${id("list", "(n + 7) / 8")}, shop.id, n ${rows(240_000)};
    UPDATE shop_lists SET city_ids = found.city_ids FROM (
      SELECT list_id, array_agg(DISTINCT city_id) AS city_ids
      FROM shop_list_items JOIN shops ON shops.id = shop_id GROUP BY list_id) AS found
    WHERE id = list_id;

    INSERT INTO photos (id, user_id, shop_id, city_id, width, height, bytes, hidden_at, created_at)
    SELECT ${id("photo", "n")}, ${AUTHOR}, shop.id, shop.city_id, 1, 1, 1, ${HIDDEN}, ${dateAmong(50_000)}
    ${rows(50_000)}`);

  for (let from = 1; from < COMMENTS; from += BATCH) {
    await run(`
      INSERT INTO comments (id, shop_id, city_id, author_id, language, text, hidden_at, created_at)
      SELECT ${id("comment", "n")}, shop.id, shop.city_id, ${AUTHOR}, ${LANGUAGE},
        'Made-up comment ' || n || ': a quiet table, and a filter coffee worth the walk.', ${HIDDEN}, ${dateAmong(COMMENTS)}
      ${rows(COMMENTS, from, from + BATCH - 1)}`);
  }
  await run(`
    INSERT INTO notifications (id, user_id, kind, comment_id, is_read)
    SELECT ${id("notification", "n")}, CASE WHEN n % 100 = 0 THEN '${readerId}' ELSE ${id("member", `n % ${MEMBERS}`)} END,
      'REPLY', ${id("comment", "n")}, n % 3 = 0
    FROM generate_series(1, 300000) AS n`);
  await site.sql("VACUUM ANALYZE");
}

export async function publicMemberIds(site, count: number): Promise<string[]> {
  const found = await site.sql(
    `SELECT ${id("member", "n * 2")} AS id FROM generate_series(0, ${count - 1}) AS n`,
  );
  return found.map((row) => row.id);
}
