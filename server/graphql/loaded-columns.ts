/**
 * In a type that selects its columns, the Prisma plugin asks for each field of each row whether its
 * plan has loaded it, which costs more than the columns left out. A column that is there needs no asking.
 */
import SchemaBuilder, {
  BasePlugin,
  type PothosOutputFieldConfig,
  type SchemaTypes,
} from "@pothos/core";
import type { GraphQLFieldResolver } from "graphql";

class LoadedColumns<Types extends SchemaTypes> extends BasePlugin<Types> {
  override wrapResolve(
    resolve: GraphQLFieldResolver<unknown, Types["Context"], object>,
    { extensions }: PothosOutputFieldConfig<Types>,
  ): typeof resolve {
    const column = extensions?.pothosExposedField;
    if (typeof column !== "string" || !extensions?.pothosPrismaSelect) return resolve;

    return (row, args, context, info) => {
      const value = (row as Record<string, unknown>)[column];
      return value === undefined ? resolve(row, args, context, info) : value;
    };
  }
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- Pothos lists its plugins there.
  namespace PothosSchemaTypes {
    interface Plugins<Types extends SchemaTypes> {
      loadedColumns: LoadedColumns<Types>;
    }
  }
}

export const LoadedColumnsPlugin = "loadedColumns";
SchemaBuilder.registerPlugin(LoadedColumnsPlugin, LoadedColumns);
