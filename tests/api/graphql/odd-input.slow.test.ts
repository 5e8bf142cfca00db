import { describe, expect, test } from "vitest";
import {
  SignInDocument,
  SignUpDocument,
  UpdateProfileDocument,
  ViewerIdDocument,
} from "#tests/operations/accounts.generated.ts";
import {
  RateShopDocument,
  ReportShopDocument,
  SaveShopDocument,
  SuggestShopDocument,
} from "#tests/operations/cafes.generated.ts";
import {
  DeleteCommentDocument,
  PostCommentDocument,
} from "#tests/operations/comments.generated.ts";
import { CreateBagDocument, CreateDiaryEntryDocument } from "#tests/operations/diary.generated.ts";
import { freshAddress } from "#tests/support/accounts/accounts.ts";
import { comment } from "#tests/support/accounts/admin.ts";
import { overpassAnswer, shopsByName } from "#tests/support/cafes/cafes.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const cursor = (key) => Buffer.from(JSON.stringify(key)).toString("base64url");

/** Each odd text, with the codes for which a field of free text may refuse it. */
const ODD_TEXTS = new Map([
  ["", ["REQUIRED"]],
  ["a\0b", ["INVALID_CHARACTERS"]],
  ["a\ud800b", ["INVALID_CHARACTERS"]],
  ["\udc00", ["INVALID_CHARACTERS"]],
  ["__proto__", []],
  ["%_\\'", []],
  ["ﷺ".repeat(60), ["TOO_LONG"]],
  ["x".repeat(50_000), ["TOO_LONG"]],
]);
const TEXTS = [...ODD_TEXTS.keys()];
const CURSORS = [
  ...TEXTS,
  ...[null, [], [1, 2], ["a\0", "\0"], ["2026-01-01T00:00:00.000Z", "a\0"]].map(cursor),
  ...[
    "0000-01-01T00:00:00Z",
    "0001-01-01T00:00:00Z",
    "0099-01-01T00:00:00Z",
    "9999-12-31T23:59:59.999Z",
  ].map((date) => cursor([date, "a"])),
];
const DATES = [
  "0000-01-01T00:00:00Z",
  "9999-12-31T23:59:59-23:59",
  "2000-01-01T00:00:00Z",
  "2099-12-31T23:59:59Z",
  "2026-02-30T00:00:00Z",
  "2016-12-31T23:59:60Z",
  "2026-01-01",
  1e300,
];
const NUMBERS = [-1, 0, 2 ** 31 - 1, -(2 ** 31), 1e308, 5e-324];

const site = await sharedSite();
const cafes = [{ name: "Café Fictif", opening_hours: "Mo-Fr sunrise-sunset; PH off" }];
await site.importShops("paris", overpassAnswer("paris", cafes));
const member = await site.member();
const shopId = (await shopsByName(member, "paris"))["Café Fictif"].id;

async function expectNoBug(query, variables) {
  const { response, errors = [] } = await member.sendText(query, variables);
  const sent = JSON.stringify(variables).slice(0, 300);
  expect(response.status, sent).toBeLessThan(500);
  for (const { extensions } of errors) {
    expect(extensions?.code, sent).toMatch(/^(INVALID_INPUT|BAD_USER_INPUT|BAD_REQUEST)$/);
  }
}

describe("no odd value is an internal error", () => {
  const comments = (args) => `shop(id: "SHOP") { comments(${args}) { nodes { id } } }`;
  const shops = (args) => `shops(cityId: "paris", ${args}) { nodes { id } }`;
  const own = (field) => `viewer { ${field} { __typename } }`;

  test.each([
    ["ID!", TEXTS, "shop(id: $x) { id } city(id: $x) { id } origin(id: $x) { id }"],
    ["ID!", TEXTS, "shops(cityId: $x) { totalCount } allShops(cityId: $x) { id }"],
    ["ID!", TEXTS, `${own("shopMark(shopId: $x)")} ${own("savedShops(cityId: $x)")}`],
    ["String", TEXTS, shops("filter: { search: $x }")],
    ["String", CURSORS, shops("after: $x")],
    ["String", CURSORS, comments("after: $x")],
    ["String", CURSORS, `${own("savedShops(after: $x)")} ${own("suggestions(after: $x)")}`],
    ["Int", NUMBERS, comments("first: $x")],
    ["Float!", NUMBERS, shops("near: { longitude: $x, latitude: $x }, filter: { minRating: $x }")],
    ["DateTime", DATES, shops("filter: { openAt: $x }")],
    [
      "DateTime",
      DATES,
      `shop(id: "SHOP") { openStatusChangesAt(at: $x) week(at: $x) { days { date } } }`,
    ],
  ])("as a %s, case %#", async (type, values, fields) => {
    const query = `query ($x: ${type}) { ${fields.replace("SHOP", shopId)} }`;
    const usual = { "ID!": shopId, Int: 1, "Float!": 1, DateTime: "2026-06-10T09:00:00Z" }[type];
    expect((await member.sendText(query, { x: usual })).errors).toBeUndefined();
    for (const x of values) await expectNoBug(query, { x });
  });
});

describe("a mutation accepts an odd text, or refuses that very field for what is odd about it", () => {
  /** "accepted", or the refusal: its code, or each of its fields with that field's code. */
  function verdictOf({ code = "accepted", issues = [] }) {
    return code === "INVALID_INPUT"
      ? issues.map(({ path, code }) => `${path} ${code}`).join()
      : code;
  }

  const account = () => ({ email: freshAddress(), password: "a long test phrase" });
  const texts = (fields) => Object.fromEntries(fields.split(" ").map((field) => [field, "Odd"]));
  const NO_SHOP = { shopId: ["NOT_FOUND"] };
  const unknown = (...fields) =>
    Object.fromEntries(fields.map((field) => [field, [`${field} UNKNOWN_VALUE`]]));

  // A field that is not free text has its own refusals, in the last column.
  test.each([
    [
      "signUp",
      SignUpDocument,
      () => ({ ...account(), fullName: "Odd", timezone: "UTC" }),
      {
        email: ["email INVALID_EMAIL"],
        password: ["password TOO_SHORT", "password COMMON_PASSWORD"],
      },
    ],
    [
      "signIn",
      SignInDocument,
      () => ({ email: member.email, password: member.password }),
      { email: ["INVALID_CREDENTIALS"], password: ["INVALID_CREDENTIALS"] },
    ],
    [
      "updateProfile",
      UpdateProfileDocument,
      () => ({ fullName: "Odd", timezone: "UTC" }),
      unknown("timezone"),
    ],
    ["postComment", PostCommentDocument, () => ({ shopId, text: "Odd" }), NO_SHOP],
    ["rateShop", RateShopDocument, () => ({ shopId, stars: 3 }), NO_SHOP],
    ["saveShop", SaveShopDocument, () => ({ shopId, saved: true }), NO_SHOP],
    ["reportShop", ReportShopDocument, () => ({ shopId, kind: "CLOSURE", text: "Odd" }), NO_SHOP],
    [
      "suggestShop",
      SuggestShopDocument,
      () => ({
        ...texts("name localAddress englishAddress openingHours"),
        cityId: "paris",
        features: ["WIFI"],
        coordinates: { longitude: 2.35, latitude: 48.86 },
      }),
      { cityId: ["NOT_FOUND"] },
    ],
    ["createBag", CreateBagDocument, () => texts("name roaster origin varietal process notes"), {}],
    [
      "createDiaryEntry",
      CreateDiaryEntryDocument,
      () => ({
        ...texts("title notes coffeeType brewingMethod location grinderSetting"),
        idempotencyKey: crypto.randomUUID(),
        methodId: "siphon",
        shopId,
      }),
      unknown("methodId", "shopId"),
    ],
  ])("%s", async (_, document, usual, refusals) => {
    const client = await site.member();
    const verdictOn = async (input) => verdictOf(await client.run(document, { input }));
    expect(await verdictOn(usual())).toBe("accepted");

    for (const [field, value] of Object.entries(usual())) {
      if (typeof value !== "string" || field === "kind") continue;
      for (const [text, codes] of ODD_TEXTS) {
        const refused = [...codes.map((code) => `${field} ${code}`), ...(refusals[field] ?? [])];
        for (const odd of [text, text + usual()[field]]) {
          const verdict = await verdictOn({ ...usual(), [field]: odd });
          const sent = `${field}: ${JSON.stringify(odd).slice(0, 40)}`;
          expect.soft(verdict, sent).toBeOneOf(["accepted", ...refused]);
        }
      }
    }
  });

  test("deleteComment", async () => {
    const remove = (id) => member.outcomeOf(DeleteCommentDocument, { id });
    for (const id of TEXTS) expect(await remove(id)).toBe("NOT_FOUND");
    expect(await remove(await comment(member, shopId, "Odd"))).toBe("Deleted");
  });
});

test.each([
  [`after: "nonsense"`, "`after` is not a cursor of this list."],
  ["first: 501", "`first` must be from 0 to 500."],
  ["near: { longitude: 0, latitude: 91 }", "`near` is not a point on the earth."],
])("shops(%s) is refused with the cause", async (args, message) => {
  const { errors } = await member.sendText(`{ shops(cityId: "paris", ${args}) { totalCount } }`);
  expect(errors).toMatchObject([{ message, extensions: { code: "INVALID_INPUT" } }]);
});

test("an operation of absurd depth is refused", async () => {
  const { errors } = await member.sendText("{a".repeat(50_000) + "}".repeat(50_000));
  expect(errors[0].extensions.code).toBe("GRAPHQL_PARSE_FAILED");
  expect(errors[0].message).toContain("2000 tokens");
});

describe("an operation's cost", () => {
  const codeOf = async (query, variables?) =>
    (await member.sendText(query, variables)).errors?.[0].extensions.code;
  const doubling = Array.from(
    { length: 60 },
    (_, i) => `fragment F${i} on Shop { ...F${i + 1} ...F${i + 1} }`,
  );

  test.each([
    `{ allShops(cityId: "paris") { city { hoursStatuses { status } } } }`,
    `{ allShops(cityId: "paris") { ... on Shop { comments(first: 100) { nodes { id } } } } }`,
    `{ shop(id: "a") { ...F0 } } ${doubling.join(" ")} fragment F60 on Shop { id }`,
  ])("is too high in case %#", async (query) => {
    expect(await codeOf(query)).toBe("TOO_COSTLY");
  });

  test("follows the size of its pages", async () => {
    const query = `query ($first: Int = 500) { shops(cityId: "paris", first: $first) {
      nodes { city { hoursStatuses { status } } } } }`;
    expect(await codeOf(query)).toBe("TOO_COSTLY");
    expect(await codeOf(query, { first: 1 })).toBeUndefined();
  });

  test("allows the largest pages, one inside the other", async () => {
    const query = `{ shops(cityId: "paris", first: 500) { nodes { id name
      comments(first: 100) { nodes { id text createdAt author { id fullName } } } } } }`;
    expect(await codeOf(query)).toBeUndefined();
  });
});

test.each([
  ["broken JSON", "{", 400],
  ["no body", "", 400],
  ["null", "null", 400],
  ["a batch", '[{"query":"{__typename}"}]', 400],
  ["a query that is no text", '{"query":1}', 400],
  ["too much", JSON.stringify({ query: " ".repeat(300_000) }), 413],
])("a POST of %s is refused in GraphQL's shape", async (_, body, status) => {
  const headers = { "content-type": "application/json" };
  const response = await member.request("/graphql", { method: "POST", headers, body });
  expect(response.status).toBe(status);
  expect((await response.json()).errors[0].extensions.code).toBe("BAD_REQUEST");
});

test.each(["", "?query=%7B__typename%7D&variables=%7B", "?query=%ff&extensions=x"])(
  "GET /graphql%s is refused",
  async (search) => {
    const accept = "application/graphql-response+json";
    expect((await member.request(`/graphql${search}`, { headers: { accept } })).status).toBe(400);
  },
);

test("a malformed cookie is a visitor's", async () => {
  for (const cookie of ["beanbelt_session=%00", "beanbelt_session=%", ";;=;"]) {
    expect(await site.visitor({ cookie }).run(ViewerIdDocument)).toBeNull();
  }
});

test("none of that reached the log as an error", () => {
  expect(site.log().filter(({ level }) => level === "error")).toEqual([]);
});
