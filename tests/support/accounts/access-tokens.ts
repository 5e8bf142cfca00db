import {
  AccessTokensDocument,
  CreateAccessTokenDocument,
  ViewerIdDocument,
} from "#tests/operations/accounts.generated.ts";
import { withDiary } from "#tests/support/diary/diary.ts";
import type { Site } from "#tests/support/site.ts";

export function createToken(member, input: object = {}) {
  return member.run(CreateAccessTokenDocument, {
    input: {
      name: "A script",
      scopes: ["DIARY_READ", "DIARY_WRITE"],
      password: member.password,
      ...input,
    },
  });
}

/** A client with a new token of the member's, and no cookie. */
export async function scriptOf(site: Site, member, input: object = {}, headers = {}) {
  const { secret, accessToken } = await createToken(member, input);
  const client = site.visitor({ authorization: `Bearer ${secret}`, ...headers });
  return { ...withDiary(client), secret, tokenId: accessToken.id };
}

export async function tokensOf(member) {
  return (await member.run(AccessTokensDocument)).accessTokens;
}

/** "works", or why not. */
export async function statusOf(script) {
  const { errors } = await script.send(ViewerIdDocument);
  return errors?.[0].message ?? "works";
}
