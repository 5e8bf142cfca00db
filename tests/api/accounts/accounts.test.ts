import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import {
  SignInDocument,
  SignOutDocument,
  SignUpDocument,
  ViewerIdDocument,
} from "#tests/operations/accounts.generated.ts";
import { invalid } from "#tests/support/client.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const PASSWORD = "a long test phrase";

const DAY = 86_400_000;

const site = await sharedSite();

const viewerOf = (client) => client.run(ViewerIdDocument);
const signUp = (input) =>
  site.visitor().run(SignUpDocument, { input: { password: PASSWORD, ...input } });
const signIn = (input) =>
  site.visitor().run(SignInDocument, { input: { password: PASSWORD, ...input } });

async function newSession({ email }, rememberMe = false) {
  const client = site.visitor();
  const { response } = await client.send(SignInDocument, {
    input: { email, password: PASSWORD, rememberMe },
  });
  const token = client.jar.cookie.split("=")[1];
  const id = createHash("sha256").update(token).digest("hex");
  return { ...client, token, id, cookie: response.headers.get("set-cookie") };
}

function daysLeft(cookie: string) {
  return Math.round((Date.parse(/Expires=([^;]+)/.exec(cookie)[1]) - Date.now()) / DAY);
}

describe("signing up", () => {
  test("keeps a tidy profile", async () => {
    const input = { fullName: " Ada Fictive ", locale: "JA", timezone: "Asia/Tokyo" };
    expect(await signUp({ email: " Ada@Example.COM ", ...input })).toMatchObject({
      ...input,
      email: "ada@example.com",
      fullName: "Ada Fictive",
    });
    expect(
      await signUp({ email: "bare@example.com", fullName: " ", timezone: "Mars" }),
    ).toMatchObject({
      email: "bare@example.com",
      fullName: null,
      locale: "EN",
      timezone: "UTC",
    });
  });

  test("takes an address for the same whatever its case, width and spaces", async () => {
    await signUp({ email: "twin@example.com" });
    expect((await signUp({ email: " TWIN@example.com" })).code).toBe("EMAIL_TAKEN");
    expect(await signIn({ email: "Ｔｗｉｎ＠example.com " })).toEqual({ __typename: "Viewer" });
  });

  test("takes a password of six characters", async () => {
    expect((await signUp({ email: "six@example.com", password: "k7#vq2" })).code).toBeUndefined();
  });

  test("lets one of several simultaneous attempts through", async () => {
    const attempts = Array.from({ length: 5 }, () => signUp({ email: "race@example.com" }));
    const outcomes = (await Promise.all(attempts)).map((result) => result.code ?? "ok");
    expect(outcomes.sort()).toEqual([...Array(4).fill("EMAIL_TAKEN"), "ok"]);
  });

  test.each([
    ["email", "", "REQUIRED"],
    ["email", "nobody@example", "INVALID_EMAIL"],
    ["email", "two words@example.com", "INVALID_EMAIL"],
    ["password", "five5", "TOO_SHORT"],
    ["password", "🫘☕🫘☕🫘", "TOO_SHORT"],
    ["password", "123456", "COMMON_PASSWORD"],
    ["password", "PassWord", "COMMON_PASSWORD"],
    ["password", "珈珈珈珈珈珈", "COMMON_PASSWORD"],
    ["fullName", "two\nlines", "INVALID_CHARACTERS"],
  ])("refuses the %s %j as %s", async (field, value, code) => {
    const result = await signUp({ email: "refused@example.com", [field]: value });
    expect(result).toEqual(invalid(field, code));
  });
});

describe("signing in", () => {
  test("takes a password in any script, however its accents were typed", async () => {
    const [email, password] = ["script@example.com", " 珈琲 ガ crème "];
    await signUp({ email, password });
    expect((await signIn({ email, password: password.normalize("NFD") })).code).toBeUndefined();
    expect((await signIn({ email, password: password.trim() })).code).toBe("INVALID_CREDENTIALS");
  });

  test("answers alike for a wrong password and an unknown address", async () => {
    const { email } = await site.member();
    const wrong = await signIn({ email, password: "not the phrase" });
    expect(wrong.code).toBe("INVALID_CREDENTIALS");
    expect(await signIn({ email: "unknown@example.com" })).toEqual(wrong);
  });
});

describe("a session", () => {
  test("is a cookie that scripts cannot read, and that only remember-me keeps", async () => {
    const member = await site.member();
    const brief = await newSession(member);
    expect(brief.cookie).toMatch(/^beanbelt_session=[\w-]{43}; Path=\/; HttpOnly; SameSite=Lax$/);
    expect(await viewerOf(brief)).toEqual({ id: member.id });
    expect(daysLeft((await newSession(member, true)).cookie)).toBe(30);
  });

  test("is stored only as a hash, like the password", async () => {
    const member = await site.member();
    const session = await newSession(member);
    const rows = await site.sql(
      "SELECT * FROM sessions JOIN passwords USING (user_id) WHERE user_id = $1",
      [member.id],
    );
    expect(rows.map((row) => row.id)).toContain(session.id);
    expect(JSON.stringify(rows)).not.toContain(session.token);
    expect(rows[0].hash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
    expect(await viewerOf(site.visitor({ cookie: `beanbelt_session=${session.id}` }))).toBeNull();
  });

  test("is renewed by use, and ends when idle or a year old", async () => {
    const member = await site.member();
    const [fresh, aging, idle, old] = await Promise.all(
      Array.from({ length: 4 }, () => newSession(member, true)),
    );
    await site.sql(
      `UPDATE sessions
       SET expires_at = now() + interval '1 day' * CASE id WHEN $1 THEN 2 WHEN $2 THEN -1 ELSE 29 END,
           created_at = now() - interval '1 day' * CASE id WHEN $3 THEN 366 ELSE 40 END`,
      [aging.id, idle.id, old.id],
    );
    const cookieAfterUse = async (client) =>
      (await client.send(ViewerIdDocument)).response.headers.get("set-cookie");

    expect(await cookieAfterUse(fresh)).toBeNull();
    expect(daysLeft(await cookieAfterUse(aging))).toBe(30);
    expect(await cookieAfterUse(aging)).toBeNull();
    expect(await viewerOf(aging)).toEqual({ id: member.id });
    expect(await viewerOf(idle)).toBeNull();
    expect(await viewerOf(old)).toBeNull();
  });

  test("ends on every device at sign-out, for that member alone", async () => {
    const [member, other] = [await site.member(), await site.member()];
    const phone = await newSession(member);
    const copy = site.visitor({ cookie: member.jar.cookie });

    expect(await member.run(SignOutDocument)).toBe(true);
    expect(member.jar.cookie).toBe("beanbelt_session=");
    expect(await viewerOf(copy)).toBeNull();
    expect(await viewerOf(phone)).toBeNull();
    expect(await viewerOf(other)).toEqual({ id: other.id });
  });
});
