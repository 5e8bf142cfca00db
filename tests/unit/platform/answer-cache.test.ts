import SchemaBuilder from "@pothos/core";
import PrismaPlugin from "@pothos/plugin-prisma";
import Fastify from "fastify";
import { createYoga } from "graphql-yoga";
import { expect, onTestFinished, test, vi } from "vitest";
import { createContext } from "#server/graphql/context.ts";
import { PUBLIC } from "#server/http/cache-control.ts";
import { createAnswerCache } from "#server/http/cache/answer-cache.ts";
import { VISITOR } from "#server/modules/access/caller.ts";
import { createChangeLog } from "#server/modules/cafes/shops/change-log.ts";
import { createShopService } from "#server/modules/cafes/shops/service.ts";
import { getDatamodel } from "#server/platform/database/generated/pothos.ts";

/** The product has no public field that the Prisma plugin loads, so this schema adds some. */
function publicSchema() {
  const builder = new SchemaBuilder<never>({
    plugins: [PrismaPlugin],
    prisma: { client: (context) => context.db, dmmf: getDatamodel() },
  });
  const UserType = builder.prismaObject("User", {
    select: { id: true },
    fields: (t) => ({
      id: t.id({ resolve: ({ id }) => id }),
      fullName: t.exposeString("fullName"),
    }),
  });
  builder.queryType({
    fields: (t) => ({
      queried: t.prismaField({
        type: UserType,
        resolve: (query, _, __, { db }) => db.user.findUniqueOrThrow(query),
      }),
      known: t.field({ type: UserType, resolve: () => ({ id: "ada" }) }),
    }),
  });
  return builder.toSchema();
}

/** Reads a query twice through the cache, and renames the one user in between. */
async function readTwice(query: string) {
  // A kept answer expires on the hour.
  vi.setSystemTime("2031-06-10T12:00:00Z");
  onTestFinished(() => vi.useRealTimers());

  const user = { id: "ada", fullName: "Ada" };
  const db = { user: { findUniqueOrThrow: async () => ({ ...user }) } };
  const services = { shops: createShopService({ catalogue: { changeLog: createChangeLog() } }) };
  const api = createYoga({
    schema: publicSchema(),
    context: (scope) => createContext(db, services, scope),
  });
  const sendCached = createAnswerCache({ services });
  let made = 0;
  const http = Fastify().get("/graphql", ({ url }, reply) =>
    sendCached(reply, url, async (sources) => {
      made += 1;
      const response = await api.fetch(`http://site${url}`, {}, { caller: VISITOR, sources });
      return { status: response.status, headers: PUBLIC, body: await response.text() };
    }),
  );

  const read = async () => (await http.inject({ url: "/graphql", query: { query } })).json();
  await read();
  user.fullName = "Ada Lovelace";
  return { ...(await read()), made };
}

test.each([
  ["a resolver queries", "queried"],
  ["the Prisma plugin queries by itself", "known"],
])("an answer for which %s is never kept", async (_, field) => {
  expect(await readTwice(`{ user: ${field} { fullName } }`)).toEqual({
    data: { user: { fullName: "Ada Lovelace" } },
    made: 2,
  });
});

test("an answer that holds a Prisma type is kept if no query went into it", async () => {
  expect(await readTwice("{ known { id } }")).toEqual({ data: { known: { id: "ada" } }, made: 1 });
});
