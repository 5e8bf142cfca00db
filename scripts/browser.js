import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { binOf } from "./processes.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const SHELL = "chromium-headless-shell";
const FONTS = ["fonts-noto-cjk", "fonts-noto-color-emoji"];

const isRoot = process.getuid?.() === 0;

/**
 * The path of a Chromium for the browser tests: one on PATH, else Playwright's, else Debian's.
 * @returns {Promise<string>}
 */
export async function ensureBrowser() {
  const browser = onPath() ?? (await fromPlaywright()) ?? fromDebian();
  if (!browser) {
    console.error("No Chromium could be found or installed. Put one on PATH as `chromium`.");
    process.exit(1);
  }
  // Fonts alone are not worth asking for a password.
  if (isRoot && lacksFonts()) installFromDebian(FONTS);
  return browser;
}

/**
 * Chromium's headless shell if it is on PATH, else a whole Chromium. The shell opens pages sooner,
 * but cannot say whether a site can be installed.
 */
export async function ensureQuickBrowser() {
  const whole = await ensureBrowser();
  return onPath([SHELL]) ?? whole;
}

function onPath(names = NAMES) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(works);
}

async function fromPlaywright() {
  const path = (await import("@playwright/test")).chromium.executablePath();
  if (!existsSync(path)) {
    const install = [binOf("@playwright/test", "playwright"), "install", "--no-shell", "chromium"];
    spawnSync(process.execPath, install, { stdio: "inherit", timeout: 180_000 });
  }
  return works(path) ? path : undefined;
}

function fromDebian() {
  installFromDebian(["chromium", SHELL, ...FONTS]);
  return onPath();
}

/** The status is null on a system that has no dpkg. */
function lacksFonts() {
  return spawnSync("dpkg", ["--status", ...FONTS]).status === 1;
}

/** @param {string[]} packages */
function installFromDebian(packages) {
  const sudo = isRoot ? "" : "sudo ";
  const install = `${sudo}env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends`;
  spawnSync(`${sudo}apt-get update -qq && ${install} ${packages.join(" ")}`, {
    stdio: ["inherit", "ignore", "inherit"],
    shell: true,
  });
}

/**
 * A browser can be present without the libraries that it needs.
 * @param {string} path
 */
function works(path) {
  if (!existsSync(path)) return false;
  return process.platform === "win32" || spawnSync(path, ["--version"]).status === 0;
}
