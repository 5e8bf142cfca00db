import { afterAll, expect, test } from "vitest";
import {
  ChangePasswordDocument,
  DeleteAccountDocument,
  RequestEmailChangeDocument,
  SignInDocument,
  SignUpDocument,
} from "#tests/operations/accounts.generated.ts";
import { PostCommentDocument } from "#tests/operations/comments.generated.ts";
import { freshAddress, NEW_PASSWORD } from "#tests/support/accounts/accounts.ts";
import { addCafe, newCafe } from "#tests/support/cafes/cafes.ts";
import { openSite } from "#tests/support/site.ts";

const site = await openSite({ RATE_LIMITS: "on", TRUSTED_PROXIES: "127.0.0.1" });
afterAll(site.close);

/** What the proxy would say of a client. The addresses are those reserved for documentation. */
const from = (address: string) => ({ "x-forwarded-for": address });

async function signIn(address: string, email: string, password = "a wrong guess") {
  const result = await site
    .visitor(from(address))
    .run(SignInDocument, { input: { email, password } });
  return result.code ?? "ok";
}

/** Makes the attempts all at once, and counts each outcome. */
async function tally(times: number, attempt: (index: number) => Promise<string>) {
  const counts = {};
  for (const outcome of await Promise.all(Array.from({ length: times }, (_, i) => attempt(i)))) {
    counts[outcome] = (counts[outcome] ?? 0) + 1;
  }
  return counts;
}

test("guesses at an account stop the guesser, and never its owner", async () => {
  const { email, password } = await site.member();
  expect(await tally(14, (i) => signIn("192.0.2.1", i % 2 ? email.toUpperCase() : email))).toEqual({
    INVALID_CREDENTIALS: 10,
    RATE_LIMITED: 4,
  });
  expect(await signIn("192.0.2.2", email, password)).toBe("ok");

  const refusal = await site
    .visitor(from("192.0.2.1"))
    .run(SignInDocument, { input: { email, password } });
  expect(refusal.code).toBe("RATE_LIMITED");
  expect(refusal.retryAfterSeconds).toBeGreaterThan(0);
  expect(refusal.retryAfterSeconds).toBeLessThanOrEqual(900);
});

test("signing in rightly costs nothing", async () => {
  const { email, password } = await site.member();
  for (let i = 0; i < 12; i++) expect(await signIn("192.0.2.3", email, password)).toBe("ok");
});

test("one network cannot guess at many accounts", async () => {
  expect(await tally(102, (i) => signIn("192.0.2.4", `someone-${i}@example.com`))).toEqual({
    INVALID_CREDENTIALS: 100,
    RATE_LIMITED: 2,
  });
});

test.each([
  ["rotates its IPv6 address", (i) => `2001:db8:0:1::${i + 1}`],
  ["claims other addresses before the proxy's own entry", (i) => `198.51.100.${i}, 192.0.2.5`],
])("a client that %s is still one client", async (_, address) => {
  expect((await tally(11, (i) => signIn(address(i), "a@example.com"))).RATE_LIMITED).toBe(1);
});

test("sign-ups are counted by network", async () => {
  const signUp = async (address, i) => {
    const input = { email: `new-${i}@example.com`, password: "a long test phrase" };
    return (await site.visitor(from(address)).run(SignUpDocument, { input })).code ?? "ok";
  };
  expect(await tally(31, (i) => signUp("192.0.2.6", i))).toEqual({ ok: 30, RATE_LIMITED: 1 });
  expect(await signUp("192.0.2.7", 31)).toBe("ok");
});

test("posts are counted by member, until the window ends", async () => {
  const shopId = await addCafe(site);
  const [eager, other] = [await site.member(), await site.member()];
  const post = async (member) =>
    (await member.run(PostCommentDocument, { input: { shopId, text: "Again" } })).code ?? "ok";

  expect(await tally(22, () => post(eager))).toEqual({ ok: 20, RATE_LIMITED: 2 });
  expect(await post(other)).toBe("ok");
  await site.sql("UPDATE rate_limits SET expire = expire - interval '1 minute'");
  expect(await post(eager)).toBe("ok");
});

test("guesses at the password share one limit across the forms", async () => {
  const member = await site.member();
  const forms = [
    (password) => member.run(DeleteAccountDocument, { input: { password } }),
    (password) =>
      member.run(ChangePasswordDocument, { input: { password, newPassword: NEW_PASSWORD } }),
    (password) =>
      member.run(RequestEmailChangeDocument, { input: { password, email: freshAddress() } }),
  ];
  const guesses = await Promise.all(Array.from({ length: 12 }, (_, i) => forms[i % 3]("a guess")));
  expect(guesses.filter(({ code }) => code === "INVALID_CREDENTIALS")).toHaveLength(10);
  for (const form of forms) expect((await form(member.password)).code).toBe("RATE_LIMITED");
});

test("without TRUSTED_PROXIES, a forwarded address is ignored", async () => {
  site.env.TRUSTED_PROXIES = "";
  await site.restart();
  expect((await tally(11, (i) => signIn(`203.0.113.${i}`, "b@example.com"))).RATE_LIMITED).toBe(1);
});

test("a new account may talk but post few links, and is told why, until it is three days old", async () => {
  const [member, { id: shopId }] = [await site.member(), await newCafe(site)];
  const post = (text: string) => member.run(PostCommentDocument, { input: { shopId, text } });
  const outcomeOf = async (text: string) => (await post(text)).code ?? "ok";
  const signUp = (ago: string) =>
    site.sql("UPDATE users SET created_at = now() - $1::interval WHERE id = $2", [ago, member.id]);
  const LINK = "See https://example.com";

  expect(await tally(6, () => outcomeOf(LINK))).toEqual({ ok: 5, RATE_LIMITED: 1 });
  expect(await tally(12, () => outcomeOf("No link"))).toEqual({ ok: 12 });
  await signUp("71 hours");
  const { reason, retryAfterSeconds } = await post(LINK);
  expect([reason, Math.ceil(retryAfterSeconds / 3600)]).toEqual(["NEW_ACCOUNT_LINKS", 1]);
  await signUp("73 hours");
  expect(await outcomeOf(LINK)).toBe("ok");
});
