import {
  EXPIRED_TOKEN_DAYS,
  MOST_TOKENS_PER_MEMBER,
  TOKEN_DAYS,
  TOKEN_NAME_MAX_LENGTH,
  TOKEN_USE_MINUTES,
  type TokenScope,
} from "#server/domain/access/access-tokens.ts";
import { builder } from "#server/graphql/builder.ts";
import { DeletedType } from "#server/graphql/common.ts";
import { described } from "#server/graphql/enums.ts";
import { orUserError } from "#server/graphql/errors.ts";
import { ViewerType } from "#server/modules/access/schema.ts";
import { PASSWORD } from "#server/modules/accounts/credentials/schema.ts";
import { type AccessToken, hasExpired, type NewAccessToken } from "./service.ts";

const ScopeEnum = builder.enumType("AccessTokenScope", {
  description: "What an access token may do. Neither scope includes the other.",
  values: described<TokenScope>({
    DIARY_READ: "Read entries, bags, photos and insights, and export the diary.",
    DIARY_WRITE: "Add, change and delete entries, bags and photos, and import a diary.",
  }),
});

const AccessTokenType = builder.objectRef<AccessToken>("AccessToken").implement({
  description: "A key to the member's diary, for their own scripts.",
  fields: (t) => ({
    id: t.exposeID("id", { description: "For `revokeAccessToken`. It opens nothing." }),
    name: t.exposeString("name", { description: "In the member's own words." }),
    lastCharacters: t.exposeString("lastCharacters", {
      description: "The end of its secret, to tell it from the others.",
    }),
    scopes: t.expose("scopes", { type: [ScopeEnum], description: "What it may do." }),
    createdAt: t.expose("createdAt", { type: "DateTime", description: "When it was made." }),
    expiresAt: t.expose("expiresAt", {
      type: "DateTime",
      nullable: true,
      description: "Null if it works until it is revoked.",
    }),
    isExpired: t.boolean({
      description: "Whether `expiresAt` has passed.",
      resolve: (token, _, { now }) => hasExpired(token, now()),
    }),
    lastUsedAt: t.expose("lastUsedAt", {
      type: "DateTime",
      nullable: true,
      description: `Up to ${TOKEN_USE_MINUTES} minutes before its latest use. Null if it was never used.`,
    }),
  }),
});

const NewAccessTokenType = builder.objectRef<NewAccessToken>("NewAccessToken").implement({
  description: "An access token that has just been made.",
  fields: (t) => ({
    secret: t.exposeString("secret", {
      description: "Send it as `Authorization: Bearer`. It is never shown again.",
    }),
    accessToken: t.expose("accessToken", { type: AccessTokenType, description: "As listed." }),
  }),
});

builder.prismaObjectField(ViewerType, "accessTokens", (t) =>
  t.field({
    type: [AccessTokenType],
    description: `Newest first. One that has expired stays for ${EXPIRED_TOKEN_DAYS} days.`,
    resolve: (member, _, { services }) => services.accessTokens.list(member),
  }),
);

const CreateAccessTokenInput = builder.inputType("CreateAccessTokenInput", {
  description: "A new access token.",
  fields: (t) => ({
    name: t.string({
      required: true,
      description: `What it is for, in at most ${TOKEN_NAME_MAX_LENGTH} characters.`,
    }),
    scopes: t.field({ type: [ScopeEnum], required: true, description: "At least one." }),
    expiresInDays: t.int({
      description: `From ${TOKEN_DAYS.min} to ${TOKEN_DAYS.max}. Without it, the token never expires.`,
    }),
    password: t.string(PASSWORD),
  }),
});

builder.mutationFields((t) => ({
  createAccessToken: t.field({
    type: NewAccessTokenType,
    errors: orUserError,
    description: `Makes an access token. A member who has ${MOST_TOKENS_PER_MEMBER} gets \`CONFLICT\`.`,
    args: {
      input: t.arg({ type: CreateAccessTokenInput, required: true, description: "The token." }),
    },
    resolve: (_, { input }, { services, caller }) => services.accessTokens.create(caller, input),
  }),
  revokeAccessToken: t.field({
    type: DeletedType,
    errors: orUserError,
    description: "Ends an access token at once.",
    args: { id: t.arg.id({ required: true, description: "One of `Viewer.accessTokens`." }) },
    resolve: (_, { id }, { services, caller }) => services.accessTokens.revoke(caller, id),
  }),
}));
