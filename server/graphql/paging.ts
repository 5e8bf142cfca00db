import type { ArgumentRef, ObjectRef } from "@pothos/core";
import { queryFromInfo } from "@pothos/plugin-prisma";
import { assertObjectType, getNamedType, type GraphQLResolveInfo } from "graphql";
import { collectSubfields } from "graphql/execution/collectFields.js";
import type { Page, PageLimits, Slice } from "#server/platform/paging.ts";
import { builder } from "./builder.ts";
import type { Context } from "./context.ts";

type Types = typeof builder.$inferSchemaTypes;

interface PageInfo {
  readonly hasNextPage: boolean;
  readonly endCursor: string | null;
}

export const PageInfoType = builder.objectRef<PageInfo>("PageInfo").implement({
  description: "Where a page stands in its list.",
  fields: (t) => ({
    hasNextPage: t.exposeBoolean("hasNextPage", { description: "Whether more items follow." }),
    endCursor: t.exposeString("endCursor", {
      nullable: true,
      description: "The `after` of the next page. Null on an empty page.",
    }),
  }),
});

export function pageInfoOf({ hasNextPage, cursors }: Slice<unknown>): PageInfo {
  return { hasNextPage, endCursor: cursors.at(-1) ?? null };
}

export function pageArgs(limits: PageLimits): {
  first: ArgumentRef<Types, number | null | undefined>;
  after: ArgumentRef<Types, string | null | undefined>;
} {
  return builder.args((t) => ({
    first: t.int({
      description: `How many: ${limits.usual} when omitted, ${limits.most} at most.`,
    }),
    after: t.string({ description: "A cursor from the previous page." }),
  }));
}

/**
 * For a field whose type is a connection of a Prisma type: the `select` or `include` that loads what
 * is asked of its nodes. The resolver hands it to its service, like the `query` of a `prismaField`.
 */
export function nodeQuery(
  context: Context,
  info: GraphQLResolveInfo,
): ReturnType<typeof queryFromInfo<undefined, undefined>> {
  return queryFromInfo({ context, info, paths: [["nodes"], ["edges", "node"]] });
}

/** For a field whose type is a connection: whether its `totalCount` is selected. */
export function asksForCount(info: GraphQLResolveInfo): boolean {
  const { schema, fragments, variableValues, returnType, fieldNodes } = info;
  const connection = assertObjectType(getNamedType(returnType));
  const fields = collectSubfields(schema, fragments, variableValues, connection, fieldNodes);
  return [...fields.values()].flat().some(({ name }) => name.value === "totalCount");
}

/** Defines `<Node>Connection` and `<Node>Edge`. */
export function connectionOf<Node>(
  node: ObjectRef<Types, Node, unknown>,
): ObjectRef<Types, Page<Node>> {
  const edge = builder.objectRef<{ cursor: string; node: Node }>(`${node.name}Edge`).implement({
    description: `A ${node.name} with its place in the list.`,
    fields: (t) => ({
      cursor: t.string({
        description: "Pass it as `after` to go on from here.",
        resolve: ({ cursor }) => cursor,
      }),
      node: t.field({
        type: node,
        description: "The item.",
        resolve: (item) => item.node as never,
      }),
    }),
  });

  return builder.objectRef<Page<Node>>(`${node.name}Connection`).implement({
    description: `One page of a list of ${node.name}.`,
    fields: (t) => ({
      nodes: t.field({ type: [node], description: "The items.", resolve: (page) => page.nodes }),
      edges: t.field({
        type: [edge],
        description: "The items with their cursors.",
        resolve: (page) =>
          page.nodes.map((item, i) => ({ cursor: page.cursors[i] ?? "", node: item })),
      }),
      totalCount: t.int({
        description: "How many items the whole list has.",
        resolve: (page) => page.count(),
      }),
      pageInfo: t.field({
        type: PageInfoType,
        description: "How to get the next page.",
        resolve: pageInfoOf,
      }),
    }),
  });
}
