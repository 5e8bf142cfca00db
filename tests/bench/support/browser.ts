import { chromium } from "@playwright/test";
import config from "#tests/playwright.config.ts";

export function launchBrowser(...moreArgs: string[]) {
  const { executablePath, args } = config.use.launchOptions;
  return chromium.launch({ executablePath, args: [...args, ...moreArgs] });
}
