import { expect, test } from "vitest";
import { ShopStatusDocument } from "#tests/operations/cafes.generated.ts";
import { shopsByName } from "#tests/support/cafes/cafes.ts";
import { cafeNode, replies, startOverpassServer } from "#tests/support/servers/overpass.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const CAFES = Array.from({ length: 10 }, (_, index) => cafeNode(index + 1));

const site = await sharedSite();
await site.importShops("paris", "name,lat,lon\nListe Locale,48.9,2.4\n");
await sync(replies.cafes(CAFES));

const listed = () => shopsByName(site.visitor(), "paris");
const shops = await listed();

async function sync(reply, scope = ["--city", "paris"]) {
  const overpass = await startOverpassServer(reply);
  try {
    return await site.command(["shops", "sync", ...scope], { OVERPASS_URL: overpass.url });
  } finally {
    await overpass.close();
  }
}

test("a second sync reports its progress and changes nothing", async () => {
  expect(Object.keys(shops)).toHaveLength(11);
  expect(await sync(replies.cafes(CAFES))).toEqual({
    code: 0,
    stdout: "Paris: 0 added, 0 updated, 10 unchanged, 0 skipped.\n",
    stderr: expect.stringContaining("Received 10 places."),
  });
});

test("a café that leaves is retired, keeps its page, and reopens if it returns", async () => {
  const { "Café Fictif 1": gone, ...rest } = shops;
  expect((await sync(replies.cafes(CAFES.slice(1)))).stdout).toContain("1 retired");
  expect(await listed()).toEqual(rest);
  const shop = await site.visitor().run(ShopStatusDocument, { id: gone.id });
  expect(shop).toEqual({ state: "CLOSED", openStatus: "CLOSED" });

  await sync(replies.cafes(CAFES));
  expect(await listed()).toEqual(shops);
});

test.each([
  ["partial", replies.partial(CAFES.slice(1))],
  ["cut short", replies.truncated(CAFES.slice(1))],
  ["a web page", replies.html()],
  ["empty", replies.cafes([])],
  ["a refusal", replies.status(406)],
])("an answer that is %s fails and retires nothing", async (_, reply) => {
  const { code, stderr } = await sync(reply);
  expect(code).toBe(1);
  expect(stderr).toMatch(/\nbeanbelt: .*Overpass.*\n$/);
  expect(await listed()).toEqual(shops);
});

test("a sharply smaller answer retires nothing, and says so", async () => {
  const { code, stdout } = await sync(replies.cafes(CAFES.slice(3)));
  expect(code).toBe(0);
  expect(stdout).toContain("lacks 3 of the 10 cafés");
  expect(await listed()).toEqual(shops);
});

test("--all goes on past a city that fails, and names it", async () => {
  let requests = 0;
  const reply = (response) => (requests++ === 4 ? replies.cafes(CAFES) : replies.html())(response);
  const { code, stdout, stderr } = await sync(reply, ["--all"]);
  expect(code).toBe(1);
  expect(stdout).toContain("Paris: 0 added");
  expect(stderr).toContain("Not synced: hong-kong, tokyo, new-york, london, melbourne.");
});
