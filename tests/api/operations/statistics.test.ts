import { expect, test } from "vitest";
import { SiteStatisticsDocument } from "#tests/operations/site.generated.ts";
import { overpassAnswer } from "#tests/support/cafes/cafes.ts";
import { insertList, insertSharedRecipe } from "#tests/support/community/published.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const site = await sharedSite();
const admin = await site.admin();
const statistics = async () => (await admin.run(SiteStatisticsDocument)).admin.statistics;
const tally = (last7Days, last30Days, total) => ({ last7Days, last30Days, total });

test("a new site has one member and zeros", async () => {
  expect(await statistics()).toMatchObject({
    members: tally(1, 1, 1),
    activeMembers: { last7Days: 0, last30Days: 0 },
    comments: tally(0, 0, 0),
    contributionsByWeek: Array(12).fill(0),
  });
});

test("it counts what members have shown to others, by its age, and nothing private", async () => {
  await site.importShops("paris", overpassAnswer("paris", [{ name: "Café Fictif" }]));
  const [ann, bob, diarist] = [await site.member(), await site.member(), await site.member()];
  await insertSharedRecipe(site, ann.id);
  await insertList(site, ann.id, "PUBLIC");
  await insertList(site, diarist.id, "LINK");
  const withdrawn = await insertSharedRecipe(site, diarist.id);
  await site.sql(`DO $$ DECLARE shop text := (SELECT id FROM shops); BEGIN
    UPDATE users SET created_at = now() - interval '40 days' WHERE id = '${bob.id}';
    UPDATE shared_recipes SET is_withdrawn = true WHERE id = '${withdrawn}';
    INSERT INTO comments (id, shop_id, city_id, author_id, text, language, created_at, hidden_at)
      SELECT gen_random_uuid(), shop, 'paris', '${bob.id}', 'Hi', 'en', now() - days * interval '1 day', hidden
      FROM (VALUES (1, now()), (8, NULL), (29, NULL), (31, NULL), (100, NULL)) AS made (days, hidden);
    INSERT INTO photos (id, user_id, shop_id, width, height, bytes)
      VALUES ('a', '${ann.id}', shop, 1, 1, 1), ('b', '${diarist.id}', NULL, 1, 1, 1);
    INSERT INTO diary_entries (id, user_id, title, search_text, brewed_at)
      VALUES ('c', '${diarist.id}', 'Cup', 'cup', now());
    INSERT INTO shop_answers (id, shop_id, user_id, question, value)
      VALUES ('d', shop, '${ann.id}', 'WIFI', 'YES');
    INSERT INTO shop_ratings (shop_id, user_id, stars) VALUES (shop, '${admin.id}', 4);
  END $$`);

  expect(await statistics()).toEqual({
    members: tally(3, 3, 4),
    activeMembers: { last7Days: 2, last30Days: 3 },
    comments: tally(0, 2, 4),
    photos: tally(1, 1, 1),
    sharedRecipes: tally(1, 1, 1),
    publicLists: tally(1, 1, 1),
    answers: tally(1, 1, 1),
    ratings: tally(1, 1, 1),
    newMembersByWeek: [0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 3],
    contributionsByWeek: [0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 1, 5],
  });
});
