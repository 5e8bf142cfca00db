import {
  DeleteCommentDocument,
  PostCommentDocument,
} from "#tests/operations/comments.generated.ts";
import { expect, test, visit } from "#tests/support/browser.ts";

test("the footer leads to GraphiQL, which runs its examples from our own files", async ({
  page,
  context,
  site,
}) => {
  await visit(page, "/about-us");
  const link = page.getByRole("contentinfo").getByRole("link", { name: "API for developers" });
  const origins = new Set();
  context.on("request", (request) => origins.add(new URL(request.url()).origin));
  await page.goto(await link.getAttribute("href"));

  const run = () => page.getByRole("button", { name: /^Execute query/ }).click();
  const result = page.getByRole("region", { name: "Result Window" });
  await expect(page.getByRole("region", { name: "Operation Editor" })).toContainText("Cities");
  await run();
  await expect(result).toContainText("Asia/Hong_Kong");

  await page.getByRole("button", { name: "LiveComments" }).click();
  await expect(page.getByRole("region", { name: "Operation Editor" })).toContainText(
    "subscription",
  );
  // For a moment after a tab is chosen, GraphiQL would still run the last tab's operation.
  await expect(async () => {
    await run();
    await expect(result).toContainText("Listening", { timeout: 5000 });
  }).toPass();
  const tabs = JSON.parse(await page.locator("#tabs").textContent());
  const { shopId } = JSON.parse(tabs.find((tab) => tab.variables).variables);
  const member = await site.member();
  const { id } = await member.run(PostCommentDocument, { input: { shopId, text: "Heard" } });
  await expect(result).toContainText("Heard");
  await member.run(DeleteCommentDocument, { id });
  await expect(result).toContainText("Deleted");

  await expect(page).toHaveURL("/graphql");
  expect([...origins]).toEqual([site.url]);
});
