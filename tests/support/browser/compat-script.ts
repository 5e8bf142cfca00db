/** Reads built scripts, which have no types, for what a supported browser lacks. */
import { parse } from "acorn";
import { full } from "acorn-walk";
import {
  browsersLacking,
  featuresIn,
  globalFeature,
  memberFeature,
  staticFeature,
} from "../../../scripts/compat/support.js";

const isLacking = (path: string) => browsersLacking(path).length > 0;
const lastKey = (path: string) => path.split(".").at(-1).replace("_static", "");

const INSTANCES = new Map([
  ["window", "Window"],
  ["self", "Window"],
  ["globalThis", "Window"],
  ["document", "Document"],
  ["navigator", "Navigator"],
]);

const BUILT_INS = featuresIn("javascript.builtins").filter((owner) => !isLacking(owner));
const OLD_NAMES = new Set(
  [...BUILT_INS, ...featuresIn("api")]
    .flatMap(featuresIn)
    .filter((path) => !isLacking(path))
    .map(lastKey),
);

/** Methods that their name alone gives away, since nothing that is supported has one so named. */
const NEW_METHODS = new Map(
  [...BUILT_INS, "api.Document", "api.Element", "api.HTMLElement"]
    .flatMap(featuresIn)
    .filter((path) => !OLD_NAMES.has(lastKey(path)))
    .map((path) => [lastKey(path), path]),
);

export function unsupportedScript(code: string): string[] {
  const used = new Set<string>();
  const called = new Set<string>();
  const defined = new Set<string>();

  full(parse(code, { ecmaVersion: "latest", sourceType: "module" }), (node) => {
    for (const feature of featuresOf(node)) used.add(feature);
    if (node.type === "CallExpression") called.add(nameOf(node.callee));
    if (node.type === "AssignmentExpression") defined.add(nameOf(node.left));
    if (node.key) defined.add(node.key.name);
  });

  for (const name of called) if (!defined.has(name)) used.add(NEW_METHODS.get(name));
  return [...used].filter((path) => path && isLacking(path));
}

/** The `b` of `a.b`. */
function nameOf(node): string | undefined {
  return node.type === "MemberExpression" && !node.computed ? node.property.name : undefined;
}

function featuresOf(node): (string | undefined)[] {
  switch (node.type) {
    // Most names are the minifier's, and not worth looking up.
    case "Identifier":
      return node.name.length > 2 ? [globalFeature(node.name)] : [];
    case "MemberExpression":
      return nameOf(node) ? [featureOfMember(node.object, nameOf(node))] : [];
    // Vite lowers all other syntax. A pattern that is too new it only turns into a call of RegExp.
    case "CallExpression":
    case "NewExpression":
      return node.callee.name === "RegExp" ? featuresOfPattern(...node.arguments.map(textOf)) : [];
    case "Literal":
      return node.regex ? featuresOfPattern(node.regex.pattern, node.regex.flags) : [];
    default:
      return [];
  }
}

function featureOfMember(object, name: string) {
  if (INSTANCES.has(object.name)) return memberFeature(INSTANCES.get(object.name), name);
  if (object.type === "Identifier") return staticFeature(object.name, name);
  if (object.type === "NewExpression") return memberFeature(object.callee.name, name);
  // Not `keys()`, since stores of our own answer that with an array.
  const isIterator =
    object.type === "CallExpression" &&
    object.arguments.length === 0 &&
    ["values", "entries"].includes(nameOf(object.callee));
  return isIterator ? memberFeature("Iterator", name) : undefined;
}

const textOf = (node): string => node.quasis?.[0].value.cooked ?? String(node.value ?? "");

function featuresOfPattern(pattern = "", flags = "") {
  return [
    flags.includes("v") ? "javascript.builtins.RegExp.unicodeSets" : undefined,
    /(?<!\\)\(\?[ims-]+:/.test(pattern) ? "javascript.regular_expressions.modifier" : undefined,
  ];
}
