/** `beanbelt` in a checkout: sets up whatever is missing, then runs it in this same process. */
import { hasPackages, installToRun, removeBuildPackages } from "./packages.js";
import { build, buildServer } from "./setup.js";

const isServing = process.argv.length === 2;
const isFreshClone = !hasPackages();

installToRun();
await (isServing ? build() : buildServer());

await Promise.all([
  import(new URL("../dist/server/main.js", import.meta.url).href),
  // Most clones are built once. One that is built again gets these back, and keeps them.
  isServing && isFreshClone && removeBuildPackages(),
]);
