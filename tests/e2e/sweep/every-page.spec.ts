import { LOCALES, localize } from "#server/domain/locales.ts";
import { expectAccessible } from "#tests/support/browser/accessibility.ts";
import { comment } from "#tests/support/accounts/admin.ts";
import { expect, loaded, PHONE, signIn, test, visit } from "#tests/support/browser.ts";
import { newCafe, shopsByName } from "#tests/support/cafes/cafes.ts";
import { listsOf } from "#tests/support/community/lists.ts";
import { publishIssue, RICH_EDITION } from "#tests/support/newsletter.ts";
import { memberWithPage } from "#tests/support/community/profiles.ts";
import { share } from "#tests/support/community/shared-recipes.ts";
import { PAGES } from "#web/app/pages.ts";
import { paths } from "#web/lib/paths.ts";

async function exampleOf({ path, listed }, site) {
  if (path === paths.map(":cityId")) return paths.map("hong-kong");
  if (path === paths.archivedIssue(":issueId")) {
    return paths.archivedIssue(await publishIssue(await site.admin(), [RICH_EDITION]));
  }
  if (path === paths.shopList(":listId")) {
    const [{ id }] = Object.values(await shopsByName(site.visitor(), "hong-kong"));
    const input = { name: "A walk", notes: "For a rainy day", visibility: "PUBLIC" };
    return (await listsOf(await site.member()).make(input, [[id, "Sit upstairs"]])).path;
  }
  if (path === paths.sharedRecipe(":recipeId")) {
    return paths.sharedRecipe(await share(await site.member(), {}, { brewer: "Cone" }));
  }
  if (path === paths.member(":memberId")) return paths.member(await memberWithPage(site));
  if (path === paths.comment(":commentId")) {
    const { id } = await newCafe(site);
    return paths.comment(await comment(await site.member(), id, "Is there a terrace?"));
  }
  if (path !== paths.shop(":shopId")) return listed?.[0] ?? path;
  return paths.shop(Object.values(await shopsByName(site.visitor(), "hong-kong")).at(-1).id);
}

for (const entry of PAGES) {
  test(`${entry.path} fits a phone in every language, and is accessible in light and dark`, async ({
    page,
    site,
  }) => {
    const path = await exampleOf(entry, site);
    await visit(page, path);
    await expectAccessible(page);

    // The other look: a member, on a phone, in the dark.
    if (path !== paths.auth) await signIn(page, site);
    await page.setViewportSize(PHONE);
    await page.emulateMedia({ colorScheme: "dark" });
    for (const locale of LOCALES) {
      if (locale !== "en") await visit(page, localize(path, locale));
      await loaded(page);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect(width, `the width in ${locale}`).toBe(PHONE.width);
    }
    await expectAccessible(page);
  });
}
