import { withDiary } from "./diary.ts";
import type { Site } from "./site.ts";

export function createToken(member, input: object = {}) {
  return member.mutate(
    "createAccessToken",
    {
      name: "A script",
      scopes: ["DIARY_READ", "DIARY_WRITE"],
      password: member.password,
      ...input,
    },
    "... on NewAccessToken { secret accessToken { id } }",
  );
}

/** A client with a new token of the member's, and no cookie. */
export async function scriptOf(site: Site, member, input: object = {}, headers = {}) {
  const { secret, accessToken } = await createToken(member, input);
  const client = site.visitor({ authorization: `Bearer ${secret}`, ...headers });
  return { ...withDiary(client), secret, tokenId: accessToken.id };
}

export async function tokensOf(member, fields: string) {
  return (await member.data(`{ viewer { accessTokens { ${fields} } } }`)).viewer.accessTokens;
}

/** "works", or why not. */
export async function statusOf(script) {
  const { errors } = await script.send("{ viewer { id } }");
  return errors?.[0].message ?? "works";
}
