/**
 * The benchmark's operations on Yoga, Pothos and Prisma as installed, over the same database. It
 * has no sessions and no limits: its arguments are the database's address and the viewer's id.
 */
import { createServer } from "node:http";
import SchemaBuilder from "@pothos/core";
import PrismaPlugin from "@pothos/plugin-prisma";
import { PrismaPg } from "@prisma/adapter-pg";
import { GraphQLDateTime } from "graphql-scalars";
import { createYoga } from "graphql-yoga";
import { pickText } from "#server/domain/locales.ts";
import { allOrigins } from "#server/modules/school/origins/service.ts";
import { PrismaClient } from "#server/platform/database/generated/client/client.ts";
import { getDatamodel } from "#server/platform/database/generated/pothos.ts";

const [connectionString, userId] = process.argv.slice(2);
const adapter = new PrismaPg({ connectionString, options: "-c TimeZone=UTC" });
const db = new PrismaClient({ adapter });
const builder = new SchemaBuilder({
  plugins: [PrismaPlugin],
  prisma: { client: db, dmmf: getDatamodel() },
});
builder.addScalarType("DateTime", GraphQLDateTime);

/** Takes the names of plain fields, by their type. A type that ends in `List` is a list. */
function exposing(t, namesByType: Record<string, string>) {
  const fields = Object.entries(namesByType).flatMap(([key, names]) => {
    const type = key.endsWith("List") ? [key.slice(0, -4)] : key;
    return names.split(" ").map((name) => [name, t.expose(name, { type })]);
  });
  return Object.fromEntries(fields);
}

function plainType(name: string, namesByType: Record<string, string>) {
  builder.objectType(name, { fields: (t) => exposing(t, namesByType) });
}

/** A list whose parent gives the arguments of its query. */
function pageType(model: string, table) {
  builder.objectType(`${model}Page`, {
    fields: (t) => ({
      totalCount: t.int({ resolve: ({ where }) => table.count({ where }) }),
      nodes: t.prismaField({
        type: [model],
        resolve: (query, page) => table.findMany({ ...query, ...page }),
      }),
    }),
  });
}

plainType("Coordinates", { Float: "longitude latitude" });
plainType("Altitude", { Int: "min max" });
plainType("Origin", {
  ID: "id",
  String: "country region brewTip",
  StringList: "story varieties processing",
  Altitude: "altitude",
  Coordinates: "coordinates",
});
pageType("Shop", db.shop);
pageType("Comment", db.comment);
pageType("DiaryEntry", db.diaryEntry);

builder.prismaObject("User", { fields: (t) => exposing(t, { ID: "id", String: "fullName" }) });
builder.prismaObject("Bag", { fields: (t) => exposing(t, { ID: "id", String: "name" }) });
builder.prismaObject("Photo", { fields: (t) => exposing(t, { ID: "id", Int: "width height" }) });

builder.prismaObject("Comment", {
  fields: (t) => ({
    ...exposing(t, { ID: "id", String: "text", DateTime: "createdAt" }),
    author: t.relation("author"),
  }),
});

builder.prismaObject("Shop", {
  fields: (t) => ({
    ...exposing(t, { ID: "id", String: "type" }),
    name: t.string({ resolve: (shop) => pickText(shop.name, "en") }),
    coordinates: t.field({ type: "Coordinates", resolve: (shop) => shop }),
    comments: t.field({
      type: "CommentPage",
      args: { first: t.arg.int() },
      resolve: (shop, { first }) => ({
        where: { shopId: shop.id, hiddenAt: null },
        orderBy: [{ createdAt: "desc" }, { id: "desc" }],
        take: first,
      }),
    }),
  }),
});

builder.prismaObject("DiaryEntry", {
  fields: (t) => ({
    ...exposing(t, {
      ID: "id methodId grindId",
      IDList: "flavorIds tasteIds",
      String: "title notes coffeeType brewingMethod location grinderSetting",
      Int: "rating",
      Float: "doseGrams waterGrams yieldGrams celsius seconds",
      DateTime: "brewedAt createdAt updatedAt",
    }),
    bag: t.relation("bag"),
    shop: t.relation("shop"),
    photos: t.relation("photos"),
  }),
});

builder.objectType("Viewer", {
  fields: (t) => ({
    diaryEntries: t.field({
      type: "DiaryEntryPage",
      args: { first: t.arg.int() },
      resolve: (where, { first }) => ({
        where,
        orderBy: [{ brewedAt: "desc" }, { id: "desc" }],
        take: first,
      }),
    }),
  }),
});

const origins = allOrigins.map((origin) => ({ ...origin, ...origin.prose.en }));

builder.queryType({
  fields: (t) => ({
    origins: t.field({ type: ["Origin"], resolve: () => origins }),
    viewer: t.field({ type: "Viewer", resolve: () => ({ userId }) }),
    shop: t.prismaField({
      type: "Shop",
      args: { id: t.arg.id() },
      resolve: (query, _, { id }) => db.shop.findUnique({ ...query, where: { id } }),
    }),
    // The first that the database finds, which spares it the sorting that our server does.
    shops: t.field({
      type: "ShopPage",
      args: { cityId: t.arg.id(), first: t.arg.int() },
      resolve: (_, { cityId, first }) => ({ where: { cityId }, take: first }),
    }),
  }),
});

const server = createServer(createYoga({ schema: builder.toSchema() }));
server.listen(0, "127.0.0.1", () => process.send(server.address()));
