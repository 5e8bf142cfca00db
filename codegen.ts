import type { CodegenConfig } from "@graphql-codegen/cli";

const typeOptions = {
  useTypeImports: true,
  enumsAsTypes: true,
  immutableTypes: true,
  strictScalars: true,
  scalars: { Date: "string", DateTime: "string" },
  avoidOptionals: { field: true },
};

/** Each .graphql file gets a .generated.ts beside it, with its typed documents. */
const typedDocuments = {
  preset: "near-operation-file",
  presetConfig: { baseTypesPath: "~#web/lib/api/schema.generated.ts" },
  plugins: ["typescript-operations", "typed-document-node"],
} satisfies CodegenConfig["generates"][string];

export default {
  schema: "schema.graphql",
  generates: {
    "web/lib/api/schema.generated.ts": {
      plugins: ["typescript"],
      config: { ...typeOptions, onlyOperationTypes: true, disableDescriptions: true },
    },
    "web/": {
      ...typedDocuments,
      documents: "web/**/*.graphql",
      // Apollo asks for __typename everywhere but at the root.
      config: { ...typeOptions, nonOptionalTypename: true, skipTypeNameForRoot: true },
    },
    "tests/": {
      ...typedDocuments,
      documents: "tests/**/*.graphql",
      config: { ...typeOptions, skipTypename: true },
    },
  },
} satisfies CodegenConfig;
