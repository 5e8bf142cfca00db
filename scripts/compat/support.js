/** What the oldest supported browsers have, by MDN's data. A feature is named by its path there. */
import data from "@mdn/browser-compat-data" with { type: "json" };
import oldest from "#web/oldest-browsers.json" with { type: "json" };
import { isOptional } from "./optional.js";

/** @import { BrowserName, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data" */

const { ios, ...others } = oldest;
const BROWSERS = /** @type {[BrowserName, string][]} */ (
  Object.entries({
    ...others,
    safari_ios: ios,
    chrome_android: oldest.chrome,
    firefox_android: oldest.firefox,
  })
);

/** @param {string} path Such as `api.AbortSignal.any_static`. */
function lookUp(path) {
  let node = /** @type {Identifier | undefined} */ (/** @type {unknown} */ (data));
  for (const key of path.split("."))
    node = node && Object.hasOwn(node, key) ? node[key] : undefined;
  return node;
}

/** @param {string} path */
function isFeature(path) {
  return lookUp(path)?.__compat !== undefined;
}

/**
 * The paths one level below this one.
 * @param {string} path
 */
export function featuresIn(path) {
  const keys = Object.keys(lookUp(path) ?? {}).filter((key) => key !== "__compat");
  return keys.map((key) => `${path}.${key}`);
}

/**
 * The supported browsers that lack a feature. None if it is optional, or the path names no feature.
 * @param {string} path
 */
export function browsersLacking(path) {
  const support = lookUp(path)?.__compat?.support;
  if (!support || isOptional(path)) return [];
  return BROWSERS.filter(
    ([name, version]) => ![support[name] ?? []].flat().some((range) => covers(range, version)),
  ).map((browser) => browser.join(" "));
}

/**
 * A partial implementation counts. One with another name or behind a flag does not.
 * @param {SimpleSupportStatement} range
 * @param {string} version
 */
function covers(range, version) {
  /** @param {string | false | undefined} release Such as `17.5`, `≤37` or `preview`. */
  const isReached = (release) =>
    typeof release === "string" &&
    release.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
  const isPlain = !range.flags && !range.prefix && !range.alternative_name;
  return isPlain && isReached(range.version_added) && !isReached(range.version_removed);
}

/**
 * The feature behind a global name.
 * @param {string} name
 */
export function globalFeature(name) {
  return [`javascript.builtins.${name}`, `api.${name}`, `api.Window.${name}`].find(isFeature);
}

/**
 * The feature behind `Owner.name`, as in `Object.groupBy` or `AbortSignal.any`.
 * @param {string} owner
 * @param {string} name
 */
export function staticFeature(owner, name) {
  return [`javascript.builtins.${owner}.${name}`, `api.${owner}.${name}_static`].find(isFeature);
}

/**
 * The feature behind a member of an instance, as in `Set`'s `union`.
 * @param {string} owner
 * @param {string} name
 */
export function memberFeature(owner, name) {
  if (owner === "Window") return globalFeature(name);
  const homes = ["javascript.builtins", "javascript.builtins.Intl", "api"];
  return homes.map((home) => `${home}.${owner}.${name}`).find(isFeature);
}
