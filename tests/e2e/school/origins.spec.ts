import { expect, test, visit } from "#tests/support/browser.ts";

test("an origin shows its facts, and leads to the guides and the other origins", async ({
  page,
}) => {
  await visit(page, "/origin/ethiopia");
  const main = page.getByRole("main");
  await expect(main.getByRole("heading", { level: 1 })).toHaveText("Ethiopia 🇪🇹");
  await expect(main.getByRole("definition")).toContainText([
    "Yirgacheffe, Sidama and Guji",
    "1,500–2,200 m",
    "WashedNatural",
    "Bright and citrusy",
    "Light and tea-like",
    "Local landraces, Jimma selections",
  ]);
  await expect(main.getByText("October to January")).toBeVisible();
  await expect(main.locator("[data-harvest=true]")).toHaveText(["Jan", "Oct", "Nov", "Dec"]);

  const links = {
    Jasmine: "/flavor-wheel?flavor=jasmine",
    "Start a guided brew": "/brew/pour-over",
    "Explore coffee varieties": "/varieties",
    "Take the quiz": "/quiz",
    "Back to home": "/",
  };
  for (const [name, path] of Object.entries(links)) {
    await expect(main.getByRole("link", { name })).toHaveAttribute("href", path);
  }

  await main.getByRole("link", { name: "Brazil" }).click();
  await expect(main.locator("[aria-current=true]")).toHaveText("Brazil800–1,400 m");
  await expect(main.getByRole("link", { name: "Bourbon" })).toHaveAttribute(
    "href",
    "/coffee-varietals#bourbon",
  );
});

test("an unknown origin is a 404 with a way home", async ({ page, allowConsoleErrors }) => {
  allowConsoleErrors(/404/);
  const response = await visit(page, "/origin/atlantis/fr");
  expect(response.status()).toBe(404);
  await expect(page).toHaveTitle(/Origine introuvable/);
  await expect(page.getByText("Nous n’avons pas de guide pour cette origine.")).toBeVisible();
  await page.getByRole("link", { name: "Retour à l’accueil" }).click();
  await expect(page).toHaveURL("/fr");
});
