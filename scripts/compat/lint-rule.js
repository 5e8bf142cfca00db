import { AST_NODE_TYPES, ESLintUtils } from "@typescript-eslint/utils";
import { browsersLacking, globalFeature, memberFeature, staticFeature } from "./support.js";

/** @import { TSESTree } from "@typescript-eslint/utils" */
/** @import { Type } from "typescript" */

/** Goes by types, so it tells the `size` of a `URLSearchParams` from that of a `Set`. */
export const supportedApis = ESLintUtils.RuleCreator.withoutDocs({
  meta: {
    type: "problem",
    schema: [],
    messages: {
      lacking:
        "{{feature}} is not in {{browsers}}. If the code does without it there, say how in a comment that disables this rule.",
    },
  },
  create(context) {
    const services = ESLintUtils.getParserServices(context);
    const checker = services.program.getTypeChecker();

    /**
     * @param {TSESTree.Node} node
     * @param {string | undefined} feature
     */
    function check(node, feature = "") {
      const browsers = browsersLacking(feature).join(", ");
      if (browsers) context.report({ node, messageId: "lacking", data: { feature, browsers } });
    }

    /**
     * MDN's names for the platform's own types among a type and those that it extends.
     * @param {Type} type
     * @returns {string[]}
     */
    function interfacesOf(type) {
      if (type.isUnionOrIntersection()) return type.types.flatMap(interfacesOf);
      const symbol = checker.getApparentType(type).getSymbol();
      if (!symbol) return [];
      const isBuiltIn = symbol.declarations?.some((declaration) =>
        services.program.isSourceFileDefaultLibrary(declaration.getSourceFile()),
      );
      const name = symbol.name.replace(/^Readonly/, "").replace("IteratorObject", "Iterator");
      const bases = checker.getDeclaredTypeOfSymbol(symbol).getBaseTypes() ?? [];
      return [...(isBuiltIn ? [name] : []), ...bases.flatMap(interfacesOf)];
    }

    /**
     * @param {TSESTree.Node} object
     * @param {string} name
     */
    function featureOfMember(object, name) {
      const owner = object.type === AST_NODE_TYPES.Identifier ? object.name : "";
      if (owner === "globalThis") return globalFeature(name);
      return (
        staticFeature(owner, name) ??
        interfacesOf(services.getTypeAtLocation(object))
          .map((each) => memberFeature(each, name))
          .find(Boolean)
      );
    }

    /** @param {TSESTree.Node} node */
    function featureOf(node) {
      if (node.type !== AST_NODE_TYPES.MemberExpression || node.computed) return undefined;
      return featureOfMember(node.object, node.property.name);
    }

    return {
      "Program:exit"() {
        const { variables = [], through = [] } = context.sourceCode.scopeManager?.globalScope ?? {};
        for (const use of [...variables.flatMap(({ references }) => references), ...through]) {
          if (use.isValueReference) check(use.identifier, globalFeature(use.identifier.name));
        }
      },

      MemberExpression: (node) => check(node.property, featureOf(node)),

      ObjectPattern(node) {
        for (const key of keysOf(node)) check(key, featureOfMember(node, key.name));
      },

      /** @param {TSESTree.CallExpression | TSESTree.NewExpression} node */
      "CallExpression, NewExpression"(node) {
        const options = node.arguments.flatMap(keysOf);
        const callee = options.length > 0 ? featureOf(node.callee) : undefined;
        if (!callee) return;
        // A constructor is listed inside its class, under the same name.
        const isNew = node.type === AST_NODE_TYPES.NewExpression;
        const called = isNew ? callee.replace(/\.\w+$/, "$&$&") : callee;
        for (const key of options) check(key, `${called}.options_${key.name}_parameter`);
      },

      JSXOpeningElement(node) {
        const tag = context.sourceCode.getText(node.name).replace("chakra.", "");
        // A component's props are its own.
        if (!/^([a-z]|Box$)/.test(tag)) return;
        check(node.name, `html.elements.${tag}`);
        for (const attribute of node.attributes) {
          if (attribute.type !== AST_NODE_TYPES.JSXAttribute) continue;
          const name = context.sourceCode.getText(attribute.name).toLowerCase();
          check(attribute, `html.global_attributes.${name}`);
          check(attribute, `html.elements.${tag}.${name}`);
        }
      },
    };
  },
});

/**
 * The plain keys of an object that is written out or taken apart.
 * @param {TSESTree.Node} node
 */
function keysOf(node) {
  if (!("properties" in node)) return [];
  return node.properties.flatMap((property) =>
    "key" in property && !property.computed && "name" in property.key ? [property.key] : [],
  );
}
