/**
 * The Prisma plugin remembers what it has loaded below a relation by the identity of that field's
 * `info.path`. Compiled queries make a new path for every field, so the plugin would load nested
 * relations a second time. This plugin gives it one object for each path.
 */
import SchemaBuilder, {
  BasePlugin,
  createContextCache,
  type PothosOutputFieldConfig,
  type SchemaTypes,
  unwrapOutputFieldType,
} from "@pothos/core";
import type { GraphQLFieldResolver, ResponsePath } from "graphql";

interface PathNode {
  readonly path: ResponsePath | undefined;
  readonly children: Map<string | number, PathNode>;
}

const rootOf = createContextCache((): PathNode => ({ path: undefined, children: new Map() }));

function nodeAt(root: PathNode, path: ResponsePath | undefined): PathNode {
  if (!path) return root;
  const parent = nodeAt(root, path.prev);
  let node = parent.children.get(path.key);
  if (!node) {
    node = { path: { ...path, prev: parent.path }, children: new Map() };
    parent.children.set(path.key, node);
  }
  return node;
}

class SharedPaths<Types extends SchemaTypes> extends BasePlugin<Types> {
  override wrapResolve(
    resolve: GraphQLFieldResolver<unknown, Types["Context"], object>,
    field: PothosOutputFieldConfig<Types>,
  ): typeof resolve {
    const { kind } = this.buildCache.getTypeConfig(unwrapOutputFieldType(field.type));
    const mayLoad = kind === "Object" || Boolean(field.extensions?.pothosPrismaSelect);
    if (field.kind !== "PrismaObject" || !mayLoad) return resolve;

    return (parent, args, context, info) => {
      const { path = info.path } = nodeAt(rootOf(context), info.path);
      return resolve(parent, args, context, { ...info, path });
    };
  }
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- Pothos lists its plugins there.
  namespace PothosSchemaTypes {
    interface Plugins<Types extends SchemaTypes> {
      sharedPaths: SharedPaths<Types>;
    }
  }
}

export const SharedPathsPlugin = "sharedPaths";
SchemaBuilder.registerPlugin(SharedPathsPlugin, SharedPaths);
