import { readFileSync } from "node:fs";
import {
  buildSchema,
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isNonNullType,
  isObjectType,
  isUnionType,
} from "graphql";
import { expect, test } from "vitest";
import { AdminRoleDocument } from "#tests/operations/admin.generated.ts";
import { ModerationQueueDocument } from "#tests/operations/moderation.generated.ts";
import { scriptOf } from "#tests/support/accounts/access-tokens.ts";
import { sharedSite } from "#tests/support/shared-site.ts";
import { ACCESS, DIARY_TYPES, GATES, OPEN_TO_TOKENS, TYPES_FOR_TOKENS } from "./access-table.ts";

const schema = buildSchema(readFileSync("schema.graphql", "utf8"));
const RANKS = ["anyone", "member", "moderator", "admin"];

const isPaging = (type) => /(Connection|Edge)$|^PageInfo$/.test(type.name);
const objectTypes = Object.values(schema.getTypeMap()).filter(
  (type) => isObjectType(type) && !type.name.startsWith("__"),
);

/** "Type.field" to who may use it. */
const audiences = new Map(
  Object.entries(ACCESS).flatMap(([audience, types]) =>
    Object.entries(types).flatMap(([type, fields]) =>
      fields.split(/\s+/).map((field) => [`${type}.${field}`, audience]),
    ),
  ),
);

/** The fields that can be selected under some roots, going through only the fields that pass. */
function reachable(roots, passes) {
  const [seen, fields] = [new Set(roots), []];
  for (const type of seen) {
    if (isUnionType(type)) type.getTypes().forEach((member) => seen.add(member));
    if (!isObjectType(type)) continue;
    for (const field of Object.values(type.getFields())) {
      const name = `${type.name}.${field.name}`;
      if (!passes(name)) continue;
      if (!isPaging(type)) fields.push(name);
      seen.add(getNamedType(field.type));
    }
  }
  return fields;
}

test("every field says who may use it", () => {
  const fields = objectTypes
    .filter((type) => !isPaging(type))
    .flatMap((type) => Object.keys(type.getFields()).map((field) => `${type.name}.${field}`));
  expect([...audiences.keys()].sort()).toEqual(fields.sort());
});

test.each(RANKS.slice(0, -1))("what %s can reach holds nothing of a higher rank", (audience) => {
  const isAbove = (name) => RANKS.indexOf(audiences.get(name)) > RANKS.indexOf(audience);
  const isClosed = (name) =>
    isAbove(name) && (name.startsWith("Mutation.") || GATES.includes(name));
  // These give the Viewer of whoever they have just signed in.
  const signsIn = (name) => /^Mutation\.sign(In|Up)$/.test(name);
  const roots = [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()];
  expect(reachable(roots, (name) => !isClosed(name) && !signsIn(name)).filter(isAbove)).toEqual([]);
});

test("nothing that is for admins or moderators leads to a diary", () => {
  const isAdmins = (name) =>
    !name.startsWith("Mutation.") || ["moderator", "admin"].includes(audiences.get(name));
  const types = reachable([schema.getType("Admin"), schema.getMutationType()], isAdmins).map(
    (name) => name.split(".")[0],
  );
  expect(DIARY_TYPES.filter((name) => !schema.getType(name))).toEqual([]);
  expect(types.filter((name) => DIARY_TYPES.includes(name))).toEqual([]);
});

const words = (text) => text.split(/\s+/);
const isOpenTo = (scope, type, field) => words(OPEN_TO_TOKENS[scope][type]).includes(field);

test("what is open to tokens leads only to the diary and to public data", () => {
  const isOpen = (name) => {
    const [type, field] = name.split(".");
    if (type !== "Viewer" && type !== "Mutation") return true;
    return Object.keys(OPEN_TO_TOKENS).some((scope) => isOpenTo(scope, type, field));
  };
  const roots = [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()];
  const types = reachable(roots, isOpen)
    .filter((name) => audiences.get(name) !== "anyone" && !/^(Viewer|Mutation)\./.test(name))
    .map((name) => name.split(".")[0]);
  expect(new Set(types)).toEqual(new Set(["Query", ...words(TYPES_FOR_TOKENS)]));
});

const site = await sharedSite();

/** The least that a type accepts. */
function sample(nullable) {
  const type = getNullableType(nullable);
  if (isListType(type)) return "[]";
  if (isEnumType(type)) return type.getValues()[0].name;
  if (isInputObjectType(type)) return `{ ${required(Object.values(type.getFields()))} }`;
  return { Int: "1", Float: "1", Boolean: "true", Date: '"2026-01-01"' }[type.name] ?? '"x"';
}

function required(inputs) {
  return inputs
    .filter(({ type }) => isNonNullType(type))
    .map(({ name, type }) => `${name}: ${sample(type)}`)
    .join(" ");
}

test("every guarded mutation refuses those below its rank, before it looks at its input", async () => {
  const callers = [
    [site.visitor(), "UNAUTHENTICATED"],
    [await site.member(), "FORBIDDEN"],
    [await site.moderator(), "FORBIDDEN"],
  ] as const;
  for (const { name, args } of Object.values(schema.getMutationType().getFields())) {
    const refusals = callers.slice(0, RANKS.indexOf(audiences.get(`Mutation.${name}`)));
    const call = required(args) ? `${name}(${required(args)})` : name;
    for (const [caller, code] of refusals) {
      const query = `mutation { ${call} { ... on UserError { code } } }`;
      expect((await caller.sendText(query)).data).toEqual({ [name]: { code } });
    }
  }
});

test("the gates are shut to those below their rank", async () => {
  expect(await site.visitor().run(AdminRoleDocument)).toBeNull();
  expect((await (await site.member()).run(AdminRoleDocument)).admin).toBeNull();
  expect((await (await site.moderator()).run(AdminRoleDocument)).admin).toBeNull();
  expect((await (await site.member()).run(ModerationQueueDocument)).moderationQueue).toBeNull();
  expect((await (await site.admin()).run(AdminRoleDocument)).admin.__typename).toBe("Admin");
});

test("even an admin's token is refused every mutation and field of the viewer outside its scope", async () => {
  const admin = await site.admin();
  for (const scope of Object.keys(OPEN_TO_TOKENS)) {
    // The cookie beside the token must not help.
    const script = await scriptOf(site, admin, { scopes: [scope] }, { cookie: admin.jar.cookie });
    for (const parent of ["Viewer", "Mutation"]) {
      for (const { name, args, type } of Object.values(schema.getType(parent).getFields())) {
        const named = getNamedType(type);
        const call = required(args) ? `${name}(${required(args)})` : name;
        const fields = isUnionType(named) ? "{ ... on UserError { code } }" : "{ __typename }";
        const selection = isLeafType(named) ? call : `${call} ${fields}`;
        const { data, errors } = await script.sendText(
          parent === "Viewer" ? `{ viewer { ${selection} } }` : `mutation { ${selection} }`,
        );
        const code = errors?.[0].extensions.code ?? data[name]?.code;
        const allowed = expect.toBeOneOf([undefined, "NOT_FOUND", "INVALID_INPUT"]);
        expect(code, `${scope}: ${name}`).toEqual(
          isOpenTo(scope, parent, name) ? allowed : "FORBIDDEN",
        );
      }
    }
  }
});
