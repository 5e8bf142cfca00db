import { randomUUID } from "node:crypto";
import {
  DeleteCommentDocument,
  PostCommentDocument,
} from "#tests/operations/comments.generated.ts";
import {
  endSession,
  expect,
  field,
  RED,
  signIn,
  test,
  toast,
  untilQuiet,
  visit,
} from "#tests/support/browser.ts";
import { newCafe } from "#tests/support/cafes/cafes.ts";
import { chooseForComment } from "#tests/support/community/comments.ts";
import { logIn } from "#tests/support/browser/diary-page.ts";
import { card } from "#tests/support/browser/map.ts";

const STREAM = /\?live$/;

const comments = (page) => page.getByRole("log").getByRole("listitem");
const commentBox = (page, name = "Your comment") => page.getByRole("textbox", { name });

test("a new member's comment on an imported café appears live in a second browser @journey", async ({
  page,
  site,
  newPage,
}) => {
  const cafe = await newCafe(site);
  const watcher = await newPage();
  for (const each of [page, watcher]) {
    await visit(each, "/map/paris/fr");
    await each.getByRole("searchbox").fill(cafe.name);
    await card(each, cafe.name).getByRole("button", { name: "Voir les détails" }).click();
    await expect(each.getByText("Laissez le premier")).toBeVisible();
  }

  await expect(page).toHaveURL(/shop=/);
  await card(page, cafe.name).getByRole("link", { name: "Connexion / Inscription" }).click();
  await page.getByRole("button", { name: "S’inscrire" }).click();
  await page.getByLabel("Nom complet").fill("Membre d’essai");
  await page.getByLabel("Adresse e-mail").fill(`${randomUUID()}@example.com`);
  await field(page, "Mot de passe").fill("une phrase de test");
  await page.getByLabel("Confirmez le mot de passe").fill("une phrase de test");
  await page.getByRole("button", { name: "S’inscrire" }).click();
  await expect(toast(page)).toContainText("Inscription réussie");

  const text = "Un <b>filtre</b> très net";
  await expect(page.getByRole("button", { name: "Publier" })).toBeDisabled();
  await commentBox(page, "Votre commentaire").fill(`  ${text}  `);
  await page.getByRole("button", { name: "Publier" }).click();

  await expect(comments(watcher)).toHaveText([/^Membre d’essai/]);
  await expect(comments(watcher).locator("[lang=fr]")).toHaveText(text);
  await expect(comments(page)).toHaveCount(1);
  await expect(commentBox(page, "Votre commentaire")).toBeEmpty();
  await expect(comments(watcher)).not.toContainText("Supprimer");

  await chooseForComment(comments(page), "Supprimer", "Autres actions");
  await page.getByRole("button", { name: "Supprimer définitivement" }).click();
  await expect(comments(watcher)).toHaveCount(0);
  await expect(comments(page)).toHaveCount(0);
});

test("Enter posts, but never while an input method is composing", async ({ page, site }) => {
  const cafe = await newCafe(site);
  await signIn(page, site, null);
  await visit(page, `/shop/${cafe.id}/ja`);
  const box = commentBox(page, "あなたのコメント");
  await box.fill("おいしい");

  await box.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await box.dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await box.press("Shift+Enter");
  await box.pressSequentially("です");
  await box.press("Enter");

  await expect(comments(page)).toHaveText([/^ユーザー.*おいしい\nです/]);
  await expect(box).toBeFocused();

  await box.fill("また来ます");
  await box.press("Tab");
  await page.keyboard.press("Enter");
  await expect(comments(page)).toHaveCount(2);
  await expect(box).toBeFocused();
});

test("the limit counts code points", async ({ page, site }) => {
  const cafe = await newCafe(site);
  await signIn(page, site);
  await visit(page, `/shop/${cafe.id}`);

  await expect(commentBox(page)).toHaveAttribute("rows", "3");
  await commentBox(page).fill("  ");
  await expect(page.getByRole("button", { name: "Post" })).toBeDisabled();

  await commentBox(page).fill("𠮷".repeat(501));
  await expect(page.getByRole("alert")).toHaveText("Use at most 500 characters.");
  await expect(page.getByRole("button", { name: "Post" })).toBeDisabled();

  await commentBox(page).fill("𠮷".repeat(500));
  await page.getByRole("button", { name: "Post" }).click();
  await expect(comments(page)).toContainText(["𠮷".repeat(500)]);
});

test("older comments come a page at a time, and a page that fails costs none", async ({
  page,
  site,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/ERR_FAILED/);
  const cafe = await newCafe(site);
  const member = await site.member();
  for (let n = 1; n <= 22; n++)
    await member.run(PostCommentDocument, { input: { shopId: cafe.id, text: `Cup ${n}.` } });

  await visit(page, `/shop/${cafe.id}`);
  await expect(comments(page)).toHaveCount(20);
  await page.route(/after%22/, (route) => route.abort());
  await page.getByRole("button", { name: "Show older comments" }).click();
  await expect(page.getByRole("alert")).toHaveText("Older comments could not be loaded.");
  await expect(comments(page)).toHaveCount(20);
  await page.unroute(/after%22/);
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(comments(page)).toHaveCount(22);
  await expect(comments(page).first()).toContainText("Cup 22.");
  await expect(comments(page).last()).toContainText("Cup 1.");
});

test("a reader who was cut off catches up", async ({ page, site, allowConsoleErrors }) => {
  allowConsoleErrors(/net::ERR_/);
  const cafe = await newCafe(site);
  const member = await site.member();
  // The map's worker has to have loaded before the server stops.
  const [worker] = await Promise.all([
    page.waitForEvent("worker"),
    visit(page, `/shop/${cafe.id}`),
  ]);
  await worker.evaluate(() => true);
  await member.run(PostCommentDocument, { input: { shopId: cafe.id, text: "Before" } });
  await expect(comments(page)).toHaveCount(1);
  const { id } = await member.run(PostCommentDocument, {
    input: { shopId: cafe.id, text: "Gone" },
  });
  await expect(comments(page)).toHaveCount(2);

  await page.route(STREAM, (route) => route.abort());
  await untilQuiet(page);
  await site.restart();
  await member.run(PostCommentDocument, { input: { shopId: cafe.id, text: "Meanwhile" } });
  await member.run(DeleteCommentDocument, { id });
  await page.unroute(STREAM);

  await expect(comments(page)).toContainText(["Meanwhile", "Before"], { timeout: 30_000 });
  await expect(comments(page)).toHaveCount(2);
});

test("comments that cannot be loaded say so, and can be tried again", async ({
  page,
  site,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/ERR_FAILED/);
  const { id, name } = await newCafe(site);
  let refuse;
  const refusal = new Promise((resolve) => (refuse = resolve));
  const reading = /operationName=Comments&/;
  await page.route(reading, (route) => refusal.then(() => route.abort()));
  // The subscription is left waiting, since its first event would try again unasked.
  await page.route(STREAM, () => {});
  await visit(page, `/map/paris?q=${name}&shop=${id}`);
  const panel = card(page, name).locator("section", { hasText: "Log in to leave a comment." });
  await expect(panel.getByRole("status")).toHaveText("Loading…");
  await expect(panel.getByRole("link")).toHaveAttribute("href", "/auth");

  refuse();
  await expect(panel.getByRole("alert")).toHaveText("Failed to load comments");
  await expect(panel.getByRole("alert")).toHaveCSS("color", RED);
  await page.unroute(reading);
  await panel.getByRole("button", { name: "Try again" }).click();
  await expect(panel).toContainText("Be the first to comment.");
});

test("a failure is said in red, and the draft survives it and an ended session", async ({
  page,
  site,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/ERR_FAILED/);
  const cafe = await newCafe(site);
  const member = await signIn(page, site);
  await visit(page, `/shop/${cafe.id}`);
  await commentBox(page).fill("Worth keeping");

  const held = new Promise((resolve) =>
    page.route("**/graphql", (route) =>
      route.request().postData().includes("PostComment") ? resolve(route) : route.continue(),
    ),
  );
  await page.getByRole("button", { name: "Post" }).click();
  await expect(page.getByRole("button", { name: "Posting…" })).toBeDisabled();
  await expect(commentBox(page)).toBeDisabled();
  await (await held).abort();
  await page.unroute("**/graphql");
  await expect(page.getByRole("alert")).toContainText("Your comment could not be posted");
  await expect(page.getByRole("alert")).toHaveCSS("color", RED);

  await endSession(page, member);
  await page.getByRole("button", { name: "Post" }).click();
  await logIn(page, member);
  await expect(comments(page)).toContainText(["Worth keeping"]);
});
