import { buildClientSchema, getIntrospectionQuery, getNamedType, isObjectType } from "graphql";
import { describe, expect, test } from "vitest";
import {
  SignInDocument,
  SignOutDocument,
  ViewerIdDocument,
} from "#tests/operations/accounts.generated.ts";
import {
  OwnSuggestionsDocument,
  RateShopDocument,
  ReportShopDocument,
  SavedShopsDocument,
  SaveShopDocument,
  ShopDocument,
  ShopMarkDocument,
  SuggestShopDocument,
} from "#tests/operations/cafes.generated.ts";
import {
  DeleteCommentDocument,
  PostCommentDocument,
} from "#tests/operations/comments.generated.ts";
import { addCafe } from "#tests/support/cafes/cafes.ts";
import { addressOf, queryOf } from "#tests/support/client.ts";
import { PUBLISHED, sharedSite } from "#tests/support/shared-site.ts";

const { PUBLIC_URL } = PUBLISHED;

const site = await sharedSite(PUBLISHED);
const shopId = await addCafe(site);

const SUGGESTION = {
  cityId: "paris",
  name: "Café Rêvé",
  localAddress: "1 rue Fictive",
  coordinates: { longitude: 2.35, latitude: 48.86 },
  features: ["WIFI"],
  openingHours: "8h-18h",
};

test("a visitor may read, and write nothing", async () => {
  const visitor = site.visitor();
  const results = [
    await visitor.run(PostCommentDocument, { input: { shopId, text: "Hello" } }),
    await visitor.run(RateShopDocument, { input: { shopId, stars: 5 } }),
    await visitor.run(SaveShopDocument, { input: { shopId, saved: true } }),
    await visitor.run(ReportShopDocument, { input: { shopId, kind: "CLOSURE" } }),
    await visitor.run(SuggestShopDocument, { input: SUGGESTION }),
    await visitor.run(DeleteCommentDocument, { id: "1" }),
  ];
  expect(results.map(({ code }) => code)).toEqual(Array(6).fill("UNAUTHENTICATED"));
  expect(await visitor.run(ViewerIdDocument)).toBeNull();
  expect((await visitor.run(ShopDocument, { id: shopId })).name).toBe("Café Fictif");
});

test("a member sees nothing that is another's", async () => {
  const [owner, other] = [await site.member(), await site.member()];
  await owner.run(RateShopDocument, { input: { shopId, stars: 5 } });
  await owner.run(SaveShopDocument, { input: { shopId, saved: true } });
  await owner.run(SuggestShopDocument, { input: SUGGESTION });

  expect((await owner.run(OwnSuggestionsDocument)).suggestions.totalCount).toBe(1);
  expect(await other.run(ShopMarkDocument, { shopId })).toEqual({
    email: other.email,
    shopMark: { stars: null, saved: false },
  });
  const none = { totalCount: 0, nodes: [] };
  expect((await other.run(SavedShopsDocument)).savedShops).toMatchObject(none);
  expect((await other.run(OwnSuggestionsDocument)).suggestions).toEqual(none);
});

test("no e-mail address can be reached but through `viewer`", async () => {
  const schema = buildClientSchema((await site.visitor().sendText(getIntrospectionQuery())).data);
  const types = new Set([schema.getQueryType(), schema.getSubscriptionType()]);
  const names = [];
  for (const type of types) {
    for (const field of Object.values(type.getFields()).filter(({ name }) => name !== "viewer")) {
      names.push(`${type.name}.${field.name}`);
      const next = getNamedType(field.type);
      if (isObjectType(next)) types.add(next);
    }
  }
  expect(names).toContain("Author.fullName");
  expect(names.filter((name) => /mail|password|^Viewer/i.test(name))).toEqual([]);
});

describe("the session cookie", () => {
  test.each([
    [{}, true],
    [{ origin: PUBLIC_URL }, true],
    [{ "sec-fetch-site": "same-origin" }, true],
    [{ "sec-fetch-site": "none" }, true],
    [{ origin: "https://foreign.example" }, false],
    [{ origin: `${PUBLIC_URL}.foreign.example` }, false],
    [{ origin: "null" }, false],
    [{ "sec-fetch-site": "cross-site" }, false],
    [{ "sec-fetch-site": "same-site", origin: PUBLIC_URL }, false],
  ])("sent with %j counts: %s", async (headers, counts) => {
    const member = await site.member();
    const { data } = await member.send(ViewerIdDocument, {}, headers);
    expect(data.viewer).toEqual(counts ? { id: member.id } : null);
  });

  test("is Secure on an https site, and a foreign page can neither set nor clear it", async () => {
    const member = await site.member();
    const input = { email: member.email, password: member.password };
    const cookieFrom = async (document, origin) =>
      (await member.send(document, { input }, { origin })).response.headers.get("set-cookie");

    expect(await cookieFrom(SignInDocument, PUBLIC_URL)).toContain("; Secure");
    expect(await cookieFrom(SignInDocument, "https://foreign.example")).toBeNull();
    expect(await cookieFrom(SignOutDocument, "https://foreign.example")).toBeNull();
    expect(await member.run(ViewerIdDocument)).toEqual({ id: member.id });
  });
});

test("a form or a link cannot run a mutation", async () => {
  const member = await site.member();
  const query = queryOf(SignOutDocument);
  const fields = new URLSearchParams({ query });
  const multipart = new FormData();
  multipart.set("operations", JSON.stringify({ query }));

  for (const body of [fields, multipart, JSON.stringify({ query })]) {
    const response = await member.request("/graphql", { method: "POST", body });
    expect(response.status).toBe(415);
    expect((await response.json()).errors[0].extensions.code).toBe("BAD_REQUEST");
  }
  expect((await member.request(`/graphql?${fields}`)).status).toBe(405);
  expect(await member.run(ViewerIdDocument)).toEqual({ id: member.id });
});

test("any origin may read public data, without credentials", async () => {
  const { status, headers } = await site.visitor().request("/graphql", {
    method: "OPTIONS",
    headers: { origin: "https://foreign.example", "access-control-request-method": "POST" },
  });
  expect(status).toBe(204);
  expect(headers.get("access-control-allow-origin")).toBe("*");
  expect(headers.get("access-control-allow-credentials")).toBeNull();
});

test("an answer that depends on who asks is never stored", async () => {
  for (const client of [site.visitor(), await site.member()]) {
    const response = await client.request(addressOf(ViewerIdDocument));
    expect(response.headers.get("cache-control")).toBe("no-store");
  }
});
