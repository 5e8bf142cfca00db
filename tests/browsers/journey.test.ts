import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, beforeAll, expect, test } from "vitest";
import { shopsByName } from "#tests/support/cafes/cafes.ts";
import { openSite, type Site } from "#tests/support/site.ts";
import { BROWSER_NAMES, openBrowser } from "#tests/support/browser/webdriver.ts";

const PAPER = { light: "rgb(247, 241, 231)", dark: "rgb(26, 19, 16)" };

/** Its source has the engine start its worker. */
const STYLE = {
  version: 8,
  sources: { spot: { type: "geojson", data: { type: "Point", coordinates: [2.35, 48.86] } } },
  layers: [{ id: "spot", type: "circle", source: "spot" }],
};

const styleServer = createServer((_, response) =>
  response.setHeader("Access-Control-Allow-Origin", "*").end(JSON.stringify(STYLE)),
);
let site: Site;

beforeAll(async () => {
  await once(styleServer.listen(0, "127.0.0.1"), "listening");
  const MAP_STYLE_URL = `http://127.0.0.1:${styleServer.address().port}/style.json`;
  site = await openSite({ STARTER_CATALOGUE: "on", MAP_STYLE_URL });
});

afterAll(async () => {
  styleServer.close();
  await site.close();
});

// WebKitGTK sometimes crashes on a virtual screen, as it starts or in the software renderer.
const OPTIONS = { retry: 1, timeout: 120_000 };

test.each(BROWSER_NAMES)(
  "in %s, a reader signs up, brews, searches and comments",
  OPTIONS,
  async (name) => {
    const { visit, press, fill, texts, style } = await openBrowser(name, site.url);
    const expectText = (selector: string, text: string) =>
      expect
        .poll(async () => (await texts(selector)).join(), { message: selector })
        .toContain(text);

    await visit("/brewing");
    expect(await style("body", "background-color")).toBe(PAPER.light);
    await press("Switch to the dark theme");
    await expect.poll(() => style("body", "background-color")).toBe(PAPER.dark);
    await press("Switch to the light theme");

    await visit("/auth");
    await press("Sign up");
    await fill("Full name", `${name} Reader`);
    await fill("Email", `${randomUUID()}@example.com`);
    await fill("Password", "a long test phrase");
    await fill("Confirm password", "a long test phrase");
    await press("Sign up");
    await expectText("header", `${name} Reader`);

    await visit("/brew/pour-over");
    await press("Start the timer");
    await expectText("dialog", "Bloom");
    expect(await style("dialog[open]", "background-color")).toBe(PAPER.dark);
    const skipUntilReady = async () => {
      const screen = (await texts("dialog")).join();
      if (!screen.includes("Your coffee is ready")) await press("Skip", "Finish");
      return screen;
    };
    // At a person's pace, since the timer takes a quick second tap for a slip.
    await expect.poll(skipUntilReady, { interval: 1000 }).toContain("Your coffee is ready");
    await press("Log this brew");
    await fill("Title", "First cup");
    await press("Add to diary");

    await press("First cup");
    await expectText("dialog[open]", "300");
    await press("Close");
    await expect.poll(() => texts("dialog[open]")).toEqual([]);

    await visit(`/search/ja?q=${encodeURIComponent("ｹﾞｲｼｬ")}`);
    await expectText("main a", "ゲイシャ");

    const { id } = (await shopsByName(site.visitor(), "paris"))["Café Verlet"];
    await visit(`/map/paris?shop=${id}`);
    await expectText("[data-map=tiles] [role=group]", "256 rue Saint-Honoré");
    const comment = randomUUID();
    await fill("Your comment", comment);
    await press("Post");
    await expectText("[role=log]", comment);
  },
);
