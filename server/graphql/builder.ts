import SchemaBuilder from "@pothos/core";
import ErrorsPlugin from "@pothos/plugin-errors";
import PrismaPlugin from "@pothos/plugin-prisma";
import type PrismaTypes from "#server/platform/database/generated/pothos.ts";
import { getDatamodel } from "#server/platform/database/generated/pothos.ts";
import type { Context } from "./context.ts";
import { LoadedColumnsPlugin } from "./loaded-columns.ts";
import { SharedPathsPlugin } from "./shared-paths.ts";
import { TokenGatePlugin } from "./token-gate.ts";

interface SchemaTypes {
  Context: Context;
  PrismaTypes: PrismaTypes;
  DefaultFieldNullability: false;
  Scalars: {
    ID: { Input: string; Output: string };
    Date: { Input: string; Output: Date | string };
    DateTime: { Input: Date; Output: Date };
  };
}

export const builder = new SchemaBuilder<SchemaTypes>({
  // Outermost first: the gate's refusal becomes a mutation's UserError, and comes before any query.
  plugins: [ErrorsPlugin, TokenGatePlugin, LoadedColumnsPlugin, SharedPathsPlugin, PrismaPlugin],
  defaultFieldNullability: false,
  prisma: { client: (context) => context.db, dmmf: getDatamodel() },
  errors: {
    directResult: true,
    defaultUnionOptions: {
      name: ({ fieldName }) => `${fieldName.charAt(0).toUpperCase()}${fieldName.slice(1)}Result`,
      description: "The mutation's result, or why it was refused.",
    },
  },
});
