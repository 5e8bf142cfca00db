import { expect, onTestFinished, test } from "vitest";
import { overpassAnswer, shopsByName } from "#tests/support/cafes/cafes.ts";
import { replies, startOverpassServer } from "#tests/support/servers/overpass.ts";
import { openSite } from "#tests/support/site.ts";

test("with SYNC_DAYS the server fills the city that is stalest, and leaves fresh and hidden ones", async () => {
  const overpass = await startOverpassServer(
    replies.cafes(overpassAnswer("paris", [{ name: "Café Fictif" }]).elements),
  );
  const site = await openSite({ OVERPASS_URL: overpass.url });
  onTestFinished(async () => void (await Promise.all([site.close(), overpass.close()])));
  await site.sql(`UPDATE cities SET is_hidden = id = 'tokyo', synced_at = CASE id
    WHEN 'tokyo' THEN NULL WHEN 'paris' THEN now() - interval '8 days' ELSE now() - interval '6 days' END`);
  expect(overpass.requests).toEqual([]);

  site.env.SYNC_DAYS = "7";
  await site.restart();
  await expect
    .poll(() => shopsByName(site.visitor(), "paris"), { timeout: 20_000 })
    .toHaveProperty(["Café Fictif"]);
  expect(overpass.requests).toHaveLength(1);
  expect(
    await site.sql("SELECT id FROM cities WHERE synced_at > now() - interval '1 hour'"),
  ).toEqual([{ id: "paris" }]);
});
