import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { installToBuild } from "./packages.js";
import { root } from "./processes.js";

/**
 * Does a step of the build, unless its inputs are as they were when it was last done.
 * @param {string} title
 * @param {string[]} inputs Files and folders.
 * @param {string} output The folder that the work fills, where its stamp is kept.
 * @param {() => Promise<void> | void} work
 */
export async function step(title, inputs, output, work) {
  const stampFile = join(root, output, ".stamp");
  const stamp = `v1 ${digest(inputs)}\n`;
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;
  installToBuild();
  console.error(`${title}…`);
  await work();
  writeFileSync(stampFile, stamp);
}

/** @param {string[]} inputs */
function digest(inputs) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(filesIn))
    hash.update(file).update(readFileSync(join(root, file)));
  return hash.digest("hex");
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  if (!statSync(join(root, path)).isDirectory()) return [path];
  const names = readdirSync(join(root, path)).filter((name) => name !== "node_modules");
  return names.sort().flatMap((name) => filesIn(`${path}/${name}`));
}
