import { errorsOf, expect, test, visit } from "#tests/support/browser.ts";

test("a style that is too new is noticed, whether the server or the page made it", async ({
  page,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/A supported browser lacks/);
  await page.route("/about-us", async (route) => {
    const html = await (await route.fetch()).text();
    const body = html.replace("</style>", "a{color:light-dark(red,blue)}</style>");
    await route.fulfill({ contentType: "text/html", body });
  });
  await visit(page, "/about-us");
  await page.evaluate(() => document.styleSheets[0].insertRule("a{top:1rex}"));

  await expect
    .poll(() => errorsOf(test.info()))
    .toEqual([
      "A supported browser lacks css.types.color.light-dark",
      "A supported browser lacks css.types.length.rex",
    ]);
});
