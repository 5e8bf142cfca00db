/** Rows that members would have published, written straight to the database. */
import { randomUUID } from "node:crypto";
import type { Site } from "#tests/support/site.ts";

const STEPS = JSON.stringify([{ title: "Pour", seconds: 30, toGrams: 250, notes: null }]);

export async function insertSharedRecipe(site: Site, userId: string) {
  const id = randomUUID();
  await site.sql(`DO $$ BEGIN
    INSERT INTO recipes (id, user_id, name, method_id, dose_grams, steps)
      VALUES ('${id}', '${userId}', 'Made up', 'pour-over', 15, '${STEPS}');
    INSERT INTO shared_recipes (id, user_id, name, method_id, dose_grams, steps, language)
      VALUES ('${id}', '${userId}', 'Made up', 'pour-over', 15, '${STEPS}', 'en');
  END $$`);
  return id;
}

export async function insertList(site: Site, userId: string, visibility: string) {
  const id = randomUUID();
  await site.sql(`INSERT INTO shop_lists (id, user_id, name, language, visibility, published_at)
    VALUES ('${id}', '${userId}', 'Made up', 'en', '${visibility}', now())`);
  return id;
}
