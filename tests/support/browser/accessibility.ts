import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { loaded } from "#tests/support/browser.ts";

/** Checks the whole page with axe. Frames are left out: no script can run in a sandboxed one. */
export async function expectAccessible(page: Page) {
  await loaded(page);
  // Text that is still fading in would fail the contrast check.
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    }
  });
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ["violations"], iframes: false })
    .setLegacyMode()
    .analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  );
}
