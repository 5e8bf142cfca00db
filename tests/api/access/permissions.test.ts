import { buildClientSchema, getIntrospectionQuery, getNamedType, isObjectType } from "graphql";
import { describe, expect, test } from "vitest";
import { addCafe } from "#tests/support/cafes.ts";
import { PUBLISHED, sharedSite } from "#tests/support/shared-site.ts";

const { PUBLIC_URL } = PUBLISHED;
const VIEWER = "{ viewer { id } }";
const SIGN_OUT = "mutation { signOut }";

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
    await visitor.mutate("postComment", { shopId, text: "Hello" }),
    await visitor.mutate("rateShop", { shopId, stars: 5 }),
    await visitor.mutate("saveShop", { shopId, saved: true }),
    await visitor.mutate("reportShop", { shopId, kind: "CLOSURE" }),
    await visitor.mutate("suggestShop", SUGGESTION),
    (await visitor.data(`mutation { deleteComment(id: "1") { ... on UserError { code } } }`))
      .deleteComment,
  ];
  expect(results.map(({ code }) => code)).toEqual(Array(6).fill("UNAUTHENTICATED"));
  expect(await visitor.data(`{ viewer { id } shop(id: "${shopId}") { name } }`)).toEqual({
    viewer: null,
    shop: { name: "Café Fictif" },
  });
});

test("a member sees nothing that is another's", async () => {
  const [owner, other] = [await site.member(), await site.member()];
  await owner.mutate("rateShop", { shopId, stars: 5 });
  await owner.mutate("saveShop", { shopId, saved: true });
  await owner.mutate("suggestShop", SUGGESTION);
  const query = `{ viewer { email shopMark(shopId: "${shopId}") { stars saved }
    savedShops { totalCount nodes { id } } suggestions { totalCount nodes { id } } } }`;

  expect((await owner.data(query)).viewer.suggestions.totalCount).toBe(1);
  expect((await other.data(query)).viewer).toEqual({
    email: other.email,
    shopMark: { stars: null, saved: false },
    savedShops: { totalCount: 0, nodes: [] },
    suggestions: { totalCount: 0, nodes: [] },
  });
});

test("no e-mail address can be reached but through `viewer`", async () => {
  const schema = buildClientSchema(await site.visitor().data(getIntrospectionQuery()));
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
    const { data } = await member.send(VIEWER, {}, headers);
    expect(data.viewer).toEqual(counts ? { id: member.id } : null);
  });

  test("is Secure on an https site, and a foreign page can neither set nor clear it", async () => {
    const member = await site.member();
    const signIn = `mutation { signIn(input: { email: "${member.email}", password: "${member.password}" }) { __typename } }`;
    const cookieFrom = async (query, origin) =>
      (await member.send(query, {}, { origin })).response.headers.get("set-cookie");

    expect(await cookieFrom(signIn, PUBLIC_URL)).toContain("; Secure");
    expect(await cookieFrom(signIn, "https://foreign.example")).toBeNull();
    expect(await cookieFrom(SIGN_OUT, "https://foreign.example")).toBeNull();
    expect((await member.data(VIEWER)).viewer).toEqual({ id: member.id });
  });
});

test("a form or a link cannot run a mutation", async () => {
  const member = await site.member();
  const fields = new URLSearchParams({ query: SIGN_OUT });
  const multipart = new FormData();
  multipart.set("operations", JSON.stringify({ query: SIGN_OUT }));

  for (const body of [fields, multipart, JSON.stringify({ query: SIGN_OUT })]) {
    const response = await member.request("/graphql", { method: "POST", body });
    expect(response.status).toBe(415);
    expect((await response.json()).errors[0].extensions.code).toBe("BAD_REQUEST");
  }
  expect((await member.request(`/graphql?${fields}`)).status).toBe(405);
  expect((await member.data(VIEWER)).viewer).toEqual({ id: member.id });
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
    const response = await client.request(`/graphql?${new URLSearchParams({ query: VIEWER })}`);
    expect(response.headers.get("cache-control")).toBe("no-store");
  }
});
