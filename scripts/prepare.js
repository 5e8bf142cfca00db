/**
 * Builds before npm packs the product or installs it from a git URL.
 *
 * `npm install --global GIT_URL` needs more. npm prepares its temporary clone by running itself
 * there, and passes --global on by mistake. That replaces the folder being installed with a link
 * to the clone, which is about to be deleted. So the link is swapped for a real copy.
 */
import { existsSync, realpathSync, rmSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./processes.js";
import { build, setUpTools } from "./setup.js";

const link = linkToTemporaryClone();
if (link) unlinkSync(link);

await setUpTools();
await build();

if (link) {
  rmSync(link, { recursive: true, force: true, maxRetries: 10 });
  run("npm install --global --install-links --ignore-scripts .", [], { shell: true });
}

function linkToTemporaryClone() {
  const { _PACOTE_NO_PREPARE_: cloneOf, npm_config_global_prefix: prefix } = process.env;
  if (!cloneOf || !prefix) return undefined;
  const path = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules/beanbelt");
  return existsSync(path) && realpathSync(path) === realpathSync(root) ? path : undefined;
}
