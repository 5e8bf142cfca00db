/** Installs as much of the one lockfile as a command needs: to run, to build, or everything. */
import { existsSync, lstatSync, readFileSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { ASIDE, root, run, runAside } from "./processes.js";

/**
 * @typedef {object} LockedPackage
 * @property {string} [version]
 * @property {Record<string, string>} [dependencies]
 * @property {Record<string, string>} [devDependencies]
 */

const FOLDER = join(root, "node_modules");
/** What npm writes when an installation has finished. */
const RECORD = "node_modules/.package-lock.json";
const WORKSPACE = "scripts/build-packages";

const FLAGS = [
  "--no-audit --no-fund --loglevel=error",
  // No package needs its install script, and our own `prepare` would lead back here.
  "--ignore-scripts",
  // Under `npm install --global` or `npm pack --dry-run --json`, it would inherit those flags.
  "--global=false --location=project --dry-run=false --json=false",
].join(" ");

/** Prisma's client names its CLI and TypeScript as optional peers, which `--omit=dev` alone keeps. */
const WITHOUT_TOOLS = "--omit=dev --legacy-peer-deps";

const locked = packagesIn("package-lock.json");
const TO_RUN = Object.keys(locked[""]?.dependencies ?? {});
const TO_BUILD = Object.keys(locked[WORKSPACE]?.dependencies ?? {});
const TO_DEVELOP = Object.keys(locked[""]?.devDependencies ?? {});

export const hasPackages = () => existsSync(FOLDER);

export const installToRun = () => install(TO_RUN, WITHOUT_TOOLS);
export const installToBuild = () => install([...TO_RUN, ...TO_BUILD], WITHOUT_TOOLS);
export const installEverything = () => install([...TO_RUN, ...TO_DEVELOP], "--include=dev");

/** Leaves only what the built product runs on. */
export function removeBuildPackages() {
  const what = `--workspace=${WORKSPACE} ${TO_BUILD.join(" ")}`;
  return runAside(`npm uninstall --no-save ${what} ${WITHOUT_TOOLS} ${FLAGS}`, [], { shell: true });
}

/**
 * @param {string[]} names
 * @param {string} selection The flags with which npm installs at least those.
 */
function install(names, selection) {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    console.error(`Beanbelt needs Node 20.19 or newer, and this is ${process.versions.node}.`);
    process.exit(1);
  }
  if (areInstalled(names)) return;

  console.error("Installing packages…");
  // npm would empty the folder behind a link, which some other checkout is using.
  if (lstatSync(FOLDER, { throwIfNoEntry: false })?.isSymbolicLink()) unlinkSync(FOLDER);
  // Both keep to the lockfile, but `ci` first empties the folder, which a server may be running on.
  const command = existsSync(join(root, RECORD)) ? "install --no-save" : "ci";
  run(`npm ${command} ${selection} ${FLAGS}`, [], { stdio: ASIDE, shell: true });
}

/** @param {string[]} names */
function areInstalled(names) {
  const installed = packagesIn(RECORD);
  return (
    names.every((name) => `node_modules/${name}` in installed) &&
    Object.entries(locked).every(
      ([path, { version }]) => !(path in installed) || installed[path]?.version === version,
    )
  );
}

/** @param {string} lockfile */
function packagesIn(lockfile) {
  const path = join(root, lockfile);
  /** @type {unknown} */
  const lock = existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : { packages: {} };
  return /** @type {{ packages: Record<string, LockedPackage> }} */ (lock).packages;
}
