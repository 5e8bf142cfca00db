/** What the pages hold as the server sends them. What they then do is in tests/e2e. */
import { describe, expect, test } from "vitest";
import { SearchShopsDocument } from "#tests/operations/cafes.generated.ts";
import { OriginDocument } from "#tests/operations/school.generated.ts";
import { all, each, links, partOfPage, textOf, texts, under } from "#tests/support/markup.ts";
import { PUBLISHED, sharedSite } from "#tests/support/shared-site.ts";

const site = await sharedSite(PUBLISHED);
const main = (path) => partOfPage(site, "main", path);

test("the header has the guides, the cities by country and the languages by their own names", async () => {
  const header = await partOfPage(site, "header", "/about-us");
  const [nav] = each("nav", header);
  const [explore, cities] = each("details", nav);
  expect(links(nav).filter((href) => !links(explore + cities).includes(href))).toEqual([
    "/",
    "/about-us",
    "/coffee-diary",
    "/learn",
    "/community",
  ]);
  expect(links(explore).slice(0, 5)).toEqual([
    "/varieties",
    "/coffee-varietals",
    "/brewing",
    "/dictionary",
    "/flavor-wheel",
  ]);
  expect(textOf(cities)).toContain(
    "Hong Kong Hong Kong Japan Tokyo United States New York United Kingdom London France Paris Australia Melbourne",
  );
  expect(textOf(header)).toContain("English Français 繁體中文 日本語");
  expect(links(header)).toContain("/auth");
});

test("the footer says what the site is, and offers the newsletter", async () => {
  const footer = await partOfPage(site, "footer", "/about-us");
  expect(textOf(footer)).toMatch(/^Beanbelt Guides, a timer, a diary and a café map/);
  expect(links(footer)).toContain("/#newsletter");
});

test("the home page has its sections in order, and ends in the newsletter's form", async () => {
  const home = await main("/");
  const origins = "ethiopia colombia brazil kenya guatemala costa-rica indonesia".split(" ");
  const cities = "hong-kong tokyo new-york london paris melbourne".split(" ");
  expect(home.split(/(?=<h2\b)/).map(links)).toEqual([
    ["/varieties", "/brewing", "/learn/your-kit"],
    ["/lifestyle-quiz"],
    ["/learn/your-kit", "/learn"],
    origins.map((id) => `/origin/${id}`),
    ["/varieties", "/brewing", "/flavor-wheel"],
    ["/quiz"],
    ["/varieties#yirgacheffe", "/varieties#colombia", "/varieties#kona", "/varieties"],
    ["/brew"],
    [...cities.map((id) => `/map/${id}`), "/map"],
    [],
  ]);
  expect(each("form", home)[0]).toMatch(/<input[^>]*type="email"/);
});

test("each of the six coffees has its picture, regions, characteristics and more to read", async () => {
  const page = await main("/varieties");
  const cards = each("article", page);
  expect(cards.map((card) => [...all("h2", card), ...all("li", each("ul", card)[0])])).toEqual([
    ["Arabica", "Ethiopia", "Colombia", "+3"],
    ["Robusta", "Vietnam", "Central and West Africa", "+3"],
    ["Liberica", "Malaysia", "Philippines", "+1"],
    ["Yirgacheffe", "Ethiopia", "Yirgacheffe"],
    ["Colombia", "Colombia", "Andes"],
    ["Kona", "Hawaii", "Kona"],
  ]);
  for (const card of cards) {
    expect(card).toContain("/illustrations/varieties/");
    expect(each("li", each("ul", card)[1])).toHaveLength(3);
    expect(all("summary", card)).toEqual(["Learn more"]);
    expect(all("dt", card).slice(0, 3)).toEqual(["Origin", "Growing regions", "Processing"]);
  }
  expect(textOf(page)).toContain(
    "All Andes Brazil Central and West Africa Colombia Ethiopia Guatemala Hawaii India Indonesia Kona Liberia Malaysia Philippines Vietnam Yirgacheffe",
  );
  expect(textOf(under("The coffee belt", page))).toContain("Nearly all coffee grows in a band");
});

test("the varietals have a flag, four notes and three methods each, between an intro and tips", async () => {
  const page = await main("/coffee-varietals");
  expect(all("h2", page).slice(0, 8)).toEqual([
    "What is a varietal?",
    "Bourbon",
    "Typica",
    "SL28",
    "Geisha",
    "The four side by side",
    "Pour-over tips",
    "Tasting tips",
  ]);
  expect(all("h3", under("What is a varietal?", page))).toEqual(["Where to start"]);
  for (const card of each("article", page)) {
    expect(textOf(card)).toMatch(/\p{Regional_Indicator}{2}.* Sweetness .* Acidity .* Body /u);
    expect(links(card).filter((href) => href.startsWith("/flavor-wheel"))).toHaveLength(4);
    expect(links(card).filter((href) => href.startsWith("/brew/"))).toHaveLength(3);
  }
});

describe("the brewing guide", () => {
  test("gives each method's ratio, temperature and time", async () => {
    const page = await main("/brewing");
    expect(all("article", page)).toEqual([
      expect.stringMatching(/^Pour-over .* Ratio 1:15 .* Temperature 92–96°C/),
      expect.stringMatching(/^French press .* Ratio 1:12 .* Steep 4 minutes/),
      expect.stringMatching(
        /^AeroPress .* Ratio 1:12 .* 85–92°C Steep 1 minute .* up to 2 minutes/,
      ),
      expect.stringMatching(/^Siphon /),
      expect.stringMatching(/^Cold brew /),
      expect.stringMatching(/^Espresso /),
    ]);
  });

  test("has five variables and four questions, with the general figures", async () => {
    const page = await main("/brewing");
    expect(all("details", under("The five variables", page))).toEqual([
      expect.stringMatching(/^Grind size/),
      expect.stringMatching(/^Brew time.* 2–4 minutes, and espresso 20–30 seconds/),
      expect.stringMatching(/^Coffee-to-water ratio.* 1:12–1:17/),
      expect.stringMatching(/^Water quality.* 150–200 ppm/),
      expect.stringMatching(/^Water temperature.* 90–96°C/),
    ]);
    const questions = under("Common questions", page);
    expect(all("h3", questions)).toEqual(
      ["bitter", "aroma", "grinder", "store"].map((word) => expect.stringContaining(word)),
    );
    expect(textOf(questions)).toContain("within 2–4 weeks of opening");
  });
});

test("the dictionary has a tab for each category", async () => {
  expect(textOf(await main("/dictionary"))).toContain(
    "All Taste Brewing Variety Equipment Processing Roasting Origin Tasting Espresso",
  );
});

describe("the flavor wheel", () => {
  test.each([
    ["fruity", ["Berry", "Citrus", "Stone fruit", "Tropical fruit"]],
    ["sweet", ["Brown sugar", "Honey", "Vanilla", "Chocolate"]],
    ["floral", ["Dried flowers", "Fresh flowers"]],
    ["spice", ["Baking spices", "Pungent spices"]],
    ["nutty", ["Nuts", "Cocoa"]],
    ["earthy", ["Soil", "Wood", "Herbs"]],
  ])("describes %s and divides it into %j", async (category, subcategories) => {
    const [wheel] = each("form", await main(`/flavor-wheel?category=${category}`));
    expect(all("h4", wheel)).toEqual(subcategories);
    expect(textOf(/<\/h3>(.*?)<h4/s.exec(wheel)[1])).toMatch(/\w+ \w+.*\.$/);
  });

  test("comes with three steps and four tips", async () => {
    const page = await main("/flavor-wheel");
    expect(all("h3", under("How to use the wheel", page))).toHaveLength(3);
    expect(all("h3", under("Four habits of good tasters", page))).toHaveLength(4);
  });
});

test("an origin opens with its picture and description", async () => {
  const origin = await site.visitor().run(OriginDocument, { id: "kenya" });
  const [opening] = (await main("/origin/kenya")).split("<h2");
  expect(opening).toContain(`src="${origin.imageUrl}"`);
  expect(texts(opening)).toContain(origin.description);
});

test.each([
  [7, "88% A shared score A coffee expert"],
  [5, "63% A shared score Good work"],
  [4, "50% A shared score Not bad at all"],
  [3, "38% A shared score This is just the start"],
])("a quiz score of %i reads “%s”", async (score, result) => {
  expect(textOf(await main(`/quiz?score=${score}`))).toContain(result);
});

test("a lifestyle result has its picture, description and characteristics", async () => {
  const result = under("Typica", await main("/lifestyle-quiz?result=typica"));
  expect(result).toContain("/illustrations/varietals/typica.svg");
  expect(textOf(result)).toContain("You like simple things done well");
  expect(all("li", result)).toContain("Clear acidity");
});

test.each([
  ["/auth", "Back to home", "/"],
  ["/auth/ja", "ホームに戻る", "/ja"],
  ["/nonsense", "There is nothing at this address.", "/"],
])("%s says “%s” and leads to %s", async (path, text, home) => {
  const page = await main(path);
  expect(textOf(page)).toContain(text);
  expect(links(page)[0]).toBe(home);
});

test("the diary is loading until the browser knows who is signed in", async () => {
  const diary = textOf(await main("/coffee-diary"));
  expect(diary).toContain("Loading your coffee diary…");
  expect(diary).not.toContain("Login required");
});

describe("the map", () => {
  test("names its city and every filter's choices, and invites a visitor to suggest", async () => {
    const page = await main("/map/hong-kong");
    expect(textOf(page)).toMatch(/^Coffee shops in Hong Kong Find a good place/);
    expect(each("fieldset", page).slice(0, 4).map(texts)).toEqual([
      ["Shop type", "Specialty Coffee", "Coffee Chain", "Coffee Roastery", "Cafe"],
      ["Price range", "$ Budget Friendly", "$$ Moderate", "$$$ Premium", "$$$$ Luxury"],
      [
        "Features",
        "Wi-Fi",
        "Power Outlets",
        "Pet Friendly",
        "Latte Art",
        "Outdoor Seating",
        "Work Space",
        "Quiet",
        "Step-free",
        "Filter Coffee",
        "Beans for Sale",
      ],
      ["Minimum rating", "Any", "3+", "4+", "4.5+"],
    ]);
    expect(all("button", under("Is a coffee shop missing?", page))).toEqual(["Login / Sign Up"]);
  });

  test("offers to clear the filters only when one is set", async () => {
    const clearing = async (path) =>
      all("button", await main(path)).filter((label) => label.startsWith("Clear"));
    expect(await clearing("/map/paris")).toEqual([]);
    expect(await clearing("/map/paris?rating=3")).toEqual(["Clear all", "Clear"]);
  });

  test("has cards with the name, address and brand in the reader's language", async () => {
    const shops = await site.visitor().run(SearchShopsDocument, { cityId: "hong-kong", first: 1 });
    const cards = each("article", await main("/map/hong-kong/zh")).map(texts);
    const { zh, zhAddress, brand } = shops.edges[0].node;
    expect(zhAddress).toMatch(/\p{Script=Han}/u);
    expect(cards).toContainEqual(expect.arrayContaining([zh, zhAddress, brand.zh]));
  });
});
