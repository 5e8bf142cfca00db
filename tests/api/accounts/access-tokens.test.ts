import { expect, test } from "vitest";
import {
  ChangePasswordDocument,
  DeleteAccountDocument,
  RequestPasswordResetDocument,
  ResetPasswordDocument,
  RevokeAccessTokenDocument,
  SignInDocument,
  SignOutDocument,
  ViewerIdDocument,
} from "#tests/operations/accounts.generated.ts";
import { SuspendMemberDocument } from "#tests/operations/admin.generated.ts";
import { CitiesDocument } from "#tests/operations/cafes.generated.ts";
import {
  createToken,
  scriptOf,
  statusOf,
  tokensOf,
} from "#tests/support/accounts/access-tokens.ts";
import { mailedLink, NEW_PASSWORD } from "#tests/support/accounts/accounts.ts";
import { addressOf, invalid } from "#tests/support/client.ts";
import { importInto, unzipped } from "#tests/support/diary/files.ts";
import { picture } from "#tests/support/diary/diary.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const FOREIGN = { origin: "https://foreign.example", "sec-fetch-site": "cross-site" };
const CITIES = addressOf(CitiesDocument);
const SHEET = "title,rating\nImported cup,4\n";
const JPEG = await picture().jpeg().toBuffer();

const site = await sharedSite();
const admin = await site.admin();

test("a token keeps a diary from any origin, and no answer to it may be stored", async () => {
  const member = await site.member();
  const script = await scriptOf(site, member, {}, FOREIGN);
  expect(script.secret).toMatch(/^beanbelt_pat_[0-9a-z]{40}$/);

  const photo = await script.upload(JPEG);
  await script.entries.create({ title: "Scripted cup", photoIds: [photo.id] });
  expect((await importInto(script, SHEET)).status).toBe(200);
  expect((await script.titles()).sort()).toEqual(["Imported cup", "Scripted cup"]);
  expect(await script.run(ViewerIdDocument)).toEqual({ id: member.id });

  // A visitor's answer must not be served to the token, however often it was asked for.
  await site.visitor().request(CITIES);
  for (const path of [CITIES, photo.url, photo.thumbnailUrl, "/api/diary/export"]) {
    const { status, headers } = await script.request(path);
    expect([status, headers.get("cache-control")], path).toEqual([200, "no-store"]);
    expect(headers.get("access-control-allow-origin"), path).toBe("*");
  }
  for (const path of ["/graphql", "/api/photos", photo.url, "/api/diary/import"]) {
    const { headers } = await site.visitor(FOREIGN).request(path, { method: "OPTIONS" });
    expect(headers.get("access-control-allow-headers"), path).toContain("authorization");
    expect(headers.get("access-control-allow-origin"), path).toBe("*");
  }
  const { headers } = await member.request(photo.url);
  expect(headers.get("access-control-allow-origin")).toBeNull();
  expect(headers.get("cross-origin-resource-policy")).toBe("same-origin");

  const stranger = await scriptOf(site, await site.member());
  expect(await stranger.titles()).toEqual([]);
  expect((await stranger.request(photo.url)).status).toBe(404);
});

test("the plain routes keep to a token's scopes, and all but the diary's are closed", async () => {
  const reader = await scriptOf(site, admin, { scopes: ["DIARY_READ"] });
  const writer = await scriptOf(site, admin, { scopes: ["DIARY_WRITE"] });
  const photo = await writer.upload(JPEG);
  const statusesOf = async (script) => [
    (await script.request(photo.url)).status,
    (await script.request("/api/diary/export")).status,
    (await script.upload(JPEG)).status,
    (await importInto(script, SHEET)).status,
  ];
  expect(await statusesOf(reader)).toEqual([200, 200, 403, 403]);
  expect(await statusesOf(writer)).toEqual([403, 403, 201, 200]);

  const script = await scriptOf(site, admin, {}, { cookie: admin.jar.cookie });
  for (const [method, path] of [
    ["GET", "/api/account/export"],
    ["GET", "/api/newsletter/subscribers.csv"],
    ["POST", "/api/shop-imports?city=paris"],
  ]) {
    const response = await script.request(path, { method });
    expect([response.status, (await response.json()).code], path).toEqual([403, "FORBIDDEN"]);
  }
});

test("a token that does not work is refused, and the cookie beside it never counts", async () => {
  const member = await site.member();
  const { secret, tokenId } = await scriptOf(site, member);
  expect(await admin.outcomeOf(RevokeAccessTokenDocument, { id: tokenId })).toBe("NOT_FOUND");
  expect(await member.outcomeOf(RevokeAccessTokenDocument, { id: tokenId })).toBe("Deleted");

  for (const authorization of [`Bearer ${secret}`, secret, "Bearer", "Bearer undefined"]) {
    const headers = { authorization, cookie: member.jar.cookie, ...FOREIGN };
    for (const path of [CITIES, "/api/diary/export", "/api/photos/unknown"]) {
      const response = await site.visitor(headers).request(path);
      expect(response.status, path).toBe(401);
      expect(Object.fromEntries(response.headers)).toMatchObject({
        "www-authenticate": 'Bearer error="invalid_token"',
        "access-control-allow-origin": "*",
        "cache-control": "no-store",
      });
      expect(await response.text()).toContain('"code":"UNAUTHENTICATED"');
    }
  }

  const viewerWith = (authorization) => member.send(ViewerIdDocument, {}, { authorization });
  expect((await viewerWith(`Bearer ${secret}`)).response.status).toBe(401);
  const others = await scriptOf(site, admin);
  expect((await viewerWith(`bearer ${others.secret}`)).data.viewer.id).toBe(admin.id);
  // A proxy's own password is no token.
  expect((await viewerWith(`Basic ${btoa("staging:site")}`)).data.viewer.id).toBe(member.id);
});

test("making one needs the password and a usable input, and a member has 20 at most", async () => {
  const member = await site.member();
  expect((await createToken(member, { password: "wrong" })).code).toBe("INVALID_CREDENTIALS");
  expect(await createToken(member, { name: " " })).toEqual(invalid("name", "REQUIRED"));
  expect(await createToken(member, { name: "𠮷".repeat(61) })).toEqual(invalid("name", "TOO_LONG"));
  expect(await createToken(member, { scopes: [] })).toEqual(invalid("scopes", "REQUIRED"));
  for (const expiresInDays of [0, 2 ** 31 - 1]) {
    expect(await createToken(member, { expiresInDays })).toEqual(
      invalid("expiresInDays", "OUT_OF_RANGE"),
    );
  }

  const attempts = await Promise.all(Array.from({ length: 22 }, () => createToken(member)));
  expect(attempts.flatMap(({ code }) => code ?? [])).toEqual(["CONFLICT", "CONFLICT"]);
});

test("tokens outlive a logout and a suspension, but not the password or the account", async () => {
  const member = await site.member();
  const { email } = member;
  const first = await scriptOf(site, member);
  await admin.run(SuspendMemberDocument, { input: { id: member.id, reason: "A test" } });
  await member.run(SignOutDocument);
  expect((await first.entries.create({ title: "Still mine" })).title).toBe("Still mine");

  await member.run(SignInDocument, { input: { email, password: member.password } });
  await member.run(ChangePasswordDocument, {
    input: { password: member.password, newPassword: NEW_PASSWORD },
  });
  expect(await statusOf(first)).toMatch(/revoked/);

  const second = await scriptOf(site, member, { password: NEW_PASSWORD });
  await member.run(RequestPasswordResetDocument, { input: { email } });
  const { token } = await mailedLink(site, email, 3);
  await member.run(ResetPasswordDocument, { input: { token, newPassword: member.password } });
  expect(await statusOf(second)).toMatch(/revoked/);

  await member.run(SignInDocument, { input: { email, password: member.password } });
  const third = await scriptOf(site, member);
  await member.run(DeleteAccountDocument, { input: { password: member.password } });
  expect(await statusOf(third)).toMatch(/revoked/);
});

test("a token is listed and downloaded without its secret, and its use is seldom written", async () => {
  const member = await site.member();
  const script = await scriptOf(site, member, { name: " 體重計 ", expiresInDays: 30 });
  const [made] = await tokensOf(member);
  expect(made).toMatchObject({
    name: "體重計",
    lastCharacters: script.secret.slice(-4),
    lastUsedAt: null,
  });
  expect((Date.parse(made.expiresAt) - Date.parse(made.createdAt)) / 86_400_000).toBeCloseTo(30);

  await script.titles();
  const [{ lastUsedAt }] = await tokensOf(member);
  expect(lastUsedAt).not.toBeNull();
  await script.titles();

  const download = await member.request("/api/account/export");
  const files = await unzipped(Buffer.from(await download.arrayBuffer()));
  const { name, createdAt, expiresAt } = made;
  expect(JSON.parse(files["account.json"].toString()).accessTokens).toEqual([
    { name, scopes: ["DIARY_READ", "DIARY_WRITE"], createdAt, expiresAt, lastUsedAt },
  ]);
});
