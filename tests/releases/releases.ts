/** What each release wrote, in a folder that is named after its commit. See make/main.ts. */
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { createClock } from "#tests/support/clock.ts";
import { openSite } from "#tests/support/site.ts";

export const RELEASES = readdirSync(new URL(".", import.meta.url))
  .filter((name) => /^[\da-f]{7}$/.test(name))
  .map(releaseOf);

function releaseOf(commit: string) {
  const pathOf = (name: string) => fileURLToPath(new URL(`${commit}/${name}`, import.meta.url));
  const read = (name: string) => readFileSync(pathOf(name));
  const site = JSON.parse(String(read("site.json")));
  return {
    commit,
    pathOf,
    read,
    /** Its credentials, and operations with the answers that the release gave to them. */
    site,
    browser: JSON.parse(String(read("browser.json"))),

    /** A server whose clock starts when the fixtures were made, so that nothing in them expires. */
    openSite(settings = {}) {
      const clock = createClock();
      clock.set(site.madeAt);
      return openSite({ STARTER_CATALOGUE: "on", ...clock.env, ...settings });
    },
  };
}
