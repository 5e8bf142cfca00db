import type { CodegenConfig } from "@graphql-codegen/cli";

const typeOptions = {
  useTypeImports: true,
  enumsAsTypes: true,
  immutableTypes: true,
  strictScalars: true,
  scalars: { Date: "string", DateTime: "string" },
  // Apollo asks for __typename everywhere but at the root.
  nonOptionalTypename: true,
  skipTypeNameForRoot: true,
  avoidOptionals: { field: true },
};

/** Each .graphql file gets a .generated.ts beside it, with its typed documents. */
export default {
  schema: "schema.graphql",
  documents: "web/**/*.graphql",
  generates: {
    "web/lib/api/schema.generated.ts": {
      plugins: ["typescript"],
      config: { ...typeOptions, onlyOperationTypes: true, disableDescriptions: true },
    },
    "web/": {
      preset: "near-operation-file",
      presetConfig: { baseTypesPath: "~#web/lib/api/schema.generated.ts" },
      plugins: ["typescript-operations", "typed-document-node"],
      config: typeOptions,
    },
  },
} satisfies CodegenConfig;
