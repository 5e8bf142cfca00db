import { describe, expect, test } from "vitest";
import { LANGUAGE_TAGS, LOCALES, localize } from "#server/domain/locales.ts";
import { SearchShopsDocument } from "#tests/operations/cafes.generated.ts";
import { CITY_IDS } from "#tests/support/cafes/cities.ts";
import { PUBLISHED, sharedSite } from "#tests/support/shared-site.ts";
import { PAGES } from "#web/app/pages.ts";

const { PUBLIC_URL } = PUBLISHED;
const LISTED = [
  ...PAGES.flatMap((page) => page.listed ?? page.path),
  ...CITY_IDS.map((id) => `/map/${id}`),
];

const site = await sharedSite(PUBLISHED);

const get = (path, headers = {}) => site.visitor(headers).request(path);

async function html(path) {
  const response = await get(path);
  expect(response.status).toBe(200);
  return response.text();
}

const attribute = (page, pattern) => new RegExp(`${pattern}="([^"]*)"`).exec(page)?.[1];

/** What a reader sees or hears: the text, with the alt texts and labels. */
function wordsOf(page) {
  const markup = page.replace(/<(script|style)\b.*?<\/\1>/gs, "");
  const labels = [...markup.matchAll(/(?:alt|aria-label|placeholder)="([^"]+)"/g)].map(
    ([, text]) => text,
  );
  return [...markup.split(/<[^>]*>/), ...labels].map((text) => text.trim());
}

describe("the language in the URL", () => {
  test.each([
    ["/de", "/"],
    ["/pt-BR?a=1", "/?a=1"],
    ["/en", "/"],
    ["/fr-CA", "/fr"],
    ["/fr/brewing?a=1", "/brewing/fr?a=1"],
    ["/zh-Hant-TW/map/paris", "/map/paris/zh"],
    ["/en/brewing/ja", "/brewing"],
    ["/de/brewing", "/brewing"],
    ["/ja/nonsense", "/nonsense/ja"],
    ["/brewing/zh-TW", "/brewing/zh"],
    ["/brewing/de", "/brewing"],
    ["/brewing/en", "/brewing"],
    ["/brewing/anything", "/brewing"],
    ["/brewing/fr/extra", "/brewing/fr"],
    ["/map/paris/de?q=x", "/map/paris?q=x"],
    ["/brewing?lng=fr&a=1", "/brewing/fr?a=1"],
    ["/brewing/fr?lng=zh-TW", "/brewing/zh"],
    ["/ja?lng=en", "/"],
    ["/brewing/ja?lng=tlh", "/brewing/ja"],
  ])("%s redirects to %s", async (path, location) => {
    const response = await get(path);
    expect([response.status, response.headers.get("location")]).toEqual([302, location]);
  });

  test.each([
    ["/brewing/", "/brewing"],
    ["/fr/", "/fr"],
    ["//elsewhere.example/", "/elsewhere.example"],
    ["/%2Felsewhere.example/", "/%2Felsewhere.example"],
  ])("%s is tidied to %s, never to another site", async (path, location) => {
    const response = await get(path);
    expect([response.status, response.headers.get("location")]).toEqual([301, location]);
  });

  test("a path shows its own language, whatever the browser prefers", async () => {
    const response = await get("/brewing", { "accept-language": "ja", cookie: "i18next=fr" });
    expect(await response.text()).toContain('<html lang="en">');
  });
});

test.each([
  ["/nonsense", "en"],
  ["/no-such-page", "en"],
  ["/my-cafe", "en"],
  ["/xx", "en"],
  ["/de/nonsense", "en"],
  ["/nonsense/fr", "fr"],
  ["/nonsense/deeper/ja", "ja"],
  ["/origin/atlantis/zh", "zh-Hant"],
  ["/map/atlantis", "en"],
  ["/map/atlantis/fr", "fr"],
  ["/shop/nothing", "en"],
  ["/shop/%00", "en"],
  ["/brew/percolator", "en"],
])("%s is a logged 404 in the normal layout, in %s", async (path, language) => {
  const response = await get(path);
  const page = await response.text();
  expect(response.status).toBe(404);
  expect(page).toContain(`<html lang="${language}">`);
  expect(page).toMatch(/<header.*<h1.*<footer/s);
  expect(page).toContain('<meta name="robots" content="noindex"/>');
  await expect
    .poll(site.log)
    .toContainEqual(expect.objectContaining({ msg: "page not found", path }));
});

test.each(["/api/nonsense", "/data/nonsense/deeper"])("%s is a 404 in JSON", async (path) => {
  const response = await get(path);
  expect([response.status, (await response.json()).code]).toEqual([404, "NOT_FOUND"]);
});

test("a page is the same for a member as for a visitor, and can be revalidated", async () => {
  const member = await site.member("Only In The Browser");
  const [first, second] = [await get("/map/paris"), await member.request("/map/paris")];
  expect(await second.text()).toBe(await first.text());
  expect(second.headers.has("set-cookie")).toBe(false);
  expect((await get("/map/paris", { "if-none-match": first.headers.get("etag") })).status).toBe(
    304,
  );
});

test.each(LISTED)(
  "%s has its metadata in four languages, with no English left over",
  async (path) => {
    const pages = await Promise.all(LOCALES.map((locale) => html(localize(path, locale))));
    // A source keeps its own title.
    const sentences = (page) =>
      wordsOf(page.replaceAll(/<cite>.*?<\/cite>/g, "")).filter((text) =>
        /\b[a-z]+ [a-z]+ [a-z]+\b/.test(text),
      );
    const english = new Set(sentences(pages[0]));

    for (const [index, locale] of LOCALES.entries()) {
      const page = pages[index];
      expect(page).toContain(`<html lang="${LANGUAGE_TAGS[locale]}">`);
      expect(page.match(/<h1\b/g)).toHaveLength(1);
      expect(attribute(page, 'rel="canonical" href')).toBe(PUBLIC_URL + localize(path, locale));
      expect(attribute(page, 'hrefLang="zh-Hant" href')).toBe(PUBLIC_URL + localize(path, "zh"));
      expect(attribute(page, 'hrefLang="x-default" href')).toBe(PUBLIC_URL + path);
      expect(attribute(page, 'property="og:image" content')).toBe(`${PUBLIC_URL}/share.png`);
      for (const [, json] of page.matchAll(/ld\+json">(.*?)<\/script>/g)) {
        expect(JSON.parse(json)).toMatchObject({ "@context": "https://schema.org" });
      }
      // A shop's name and address are its own, in whatever language.
      if (locale !== "en" && !path.startsWith("/map/")) {
        expect(sentences(page).filter((text) => english.has(text))).toEqual([]);
      }
    }
    expect(new Set(pages.map((page) => attribute(page, 'name="description" content'))).size).toBe(
      4,
    );
  },
);

test("a shop's name stays text in its page, its metadata and its state", async () => {
  const name = `</script><img src=x> "Café" & Co`;
  await site.importShops("london", [{ name, latitude: 51.6, longitude: -0.2 }]);
  const filter = { search: "img src" };
  const { edges } = await site.visitor().run(SearchShopsDocument, { cityId: "london", filter });
  const page = await html(`/shop/${edges[0].node.id}`);
  expect(page).not.toContain("<img src=x>");
  expect(JSON.parse(/ld\+json">(.*?)<\/script>/.exec(page)[1]).name).toBe(name);
});

test("the sitemap lists each guide in each language and the shops, and robots.txt names it", async () => {
  const urls = [...(await html("/sitemap.xml")).matchAll(/<loc>(.*?)<\/loc>/g)].map(
    ([, url]) => url,
  );
  const guides = LISTED.flatMap((path) =>
    LOCALES.map((locale) => PUBLIC_URL + localize(path, locale)),
  );
  expect(urls.filter((url) => !url.includes("/shop/"))).toEqual(guides);
  expect(urls.filter((url) => url.includes("/shop/")).length).toBeGreaterThan(200);
  expect(await html("/robots.txt")).toContain(`Sitemap: ${PUBLIC_URL}/sitemap.xml`);
});

test("the footer shows the contact address and the networks that are configured", async () => {
  const page = await html("/about-us");
  expect(page).toContain('href="mailto:hello@coffee.example"');
  expect(page).toMatch(/href="https:\/\/instagram.example\/coffee"[^>]*>Instagram/);
  expect(wordsOf(page)).not.toContain("Facebook");
});

test.each([
  ["/%E0%A4%A", "en"],
  ["/100%/ja?a=%", "ja"],
  ["/shop/%zz", "en"],
])("the malformed address %s gets the page for one that is not found", async (path, language) => {
  const response = await get(path);
  expect(response.status).toBe(404);
  expect(await response.text()).toContain(`<html lang="${language}">`);
});
