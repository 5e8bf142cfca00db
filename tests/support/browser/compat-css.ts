import { parse, walk } from "css-tree";
import { browsersLacking, featuresIn } from "../../../scripts/compat/support.js";

/** MDN lists a function under the type of its result, such as `css.types.color.light-dark`. */
const FUNCTIONS = new Map(
  [...featuresIn("css.types").flatMap(featuresIn), ...featuresIn("css.types")].map((path) => [
    path.split(".").at(-1),
    path,
  ]),
);

/** The features of a style sheet that a supported browser lacks. */
export function unsupportedCss(css: string): string[] {
  const used = new Set<string>();
  walk(parse(css, { parseCustomProperty: true }), function (node) {
    for (const feature of featuresOf(node, this)) used.add(feature);
  });
  return [...used].filter((path) => browsersLacking(path).length > 0);
}

function featuresOf(node, { atrule, rule, block, declaration }): string[] {
  const name = node.property ?? declaration?.property;
  const property = name && featureOfProperty(name, block);
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`];
    case "Feature":
      return [`css.at-rules.${atrule.name}.${node.name}`];
    case "Rule":
      return rule ? ["css.selectors.nesting"] : [];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return node.name.startsWith("-") ? [] : [`css.selectors.${node.name}`];
    case "Declaration":
      return property ? [property] : [];
    case "Identifier":
      return property ? [`${property}.${node.name}`] : [];
    case "Dimension":
      return [`css.types.length.${node.unit}`];
    case "Function": {
      const path = FUNCTIONS.get(node.name) ?? `${property}.${node.name}`;
      return node.children.first?.name === "from" ? [path, `${path}.relative_syntax`] : [path];
    }
    default:
      return [];
  }
}

/** None for a property with a vendor's prefix, or with its prefixed form beside it. */
function featureOfProperty(name: string, block) {
  const isPrefixed =
    name.startsWith("-") || block?.children.some(({ property }) => property === `-webkit-${name}`);
  return isPrefixed ? undefined : `css.properties.${name}`;
}
