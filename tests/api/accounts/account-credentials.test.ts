import { describe, expect, test } from "vitest";
import {
  ChangePasswordDocument,
  ConfirmEmailChangeDocument,
  RequestEmailChangeDocument,
  RequestPasswordResetDocument,
  ResetPasswordDocument,
  SignUpDocument,
  UpdateProfileDocument,
} from "#tests/operations/accounts.generated.ts";
import {
  freshAddress,
  isSignedIn,
  mailedLink,
  NEW_PASSWORD,
  signedInAgain,
} from "#tests/support/accounts/accounts.ts";
import { invalid } from "#tests/support/client.ts";
import { mailTo, waitForMail } from "#tests/support/outbox.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const site = await sharedSite();

const askChange = (member, email) =>
  member.run(RequestEmailChangeDocument, { input: { email, password: member.password } });
const confirm = (token) => site.visitor().run(ConfirmEmailChangeDocument, { input: { token } });
const askReset = (email) => site.visitor().run(RequestPasswordResetDocument, { input: { email } });
const reset = (token, newPassword = NEW_PASSWORD) =>
  site.visitor().run(ResetPasswordDocument, { input: { token, newPassword } });
const opens = async (email, password) => isSignedIn(await signedInAgain(site, { email, password }));

async function changeToken(member, email = freshAddress()) {
  await askChange(member, email);
  return (await mailedLink(site, email)).token;
}

async function resetToken({ email }, ordinal = 1) {
  await askReset(email);
  return (await mailedLink(site, email, ordinal)).token;
}

/** Mail leaves in order, so once a later one has arrived, all before it have. */
async function allMailTo(address) {
  await changeToken(await site.member());
  return mailTo(site, address);
}

describe("a change of address", () => {
  test("waits for the new inbox, works once, and is told to the old one", async () => {
    const [member, email] = [await site.member(), freshAddress()];
    await member.run(UpdateProfileDocument, { input: { locale: "FR" } });
    expect(await askChange(member, ` ${email.toUpperCase()} `)).toEqual({ email });
    const { url, token } = await mailedLink(site, email);
    expect(url.href).toBe(`${site.url}/confirm-email/fr#${token}`);
    expect((await waitForMail(site, email)).text).toContain("valable 24 heures");
    expect((await fetch(url)).status).toBe(200);
    expect(await opens(email, member.password)).toBe(false);

    expect(await confirm(token)).toEqual({ email });
    expect((await confirm(token)).code).toBe("NOT_FOUND");
    expect(await opens(email, member.password)).toBe(true);
    expect(await opens(member.email, member.password)).toBe(false);
    const notice = await waitForMail(site, member.email);
    expect(notice.subject).toBe("L’adresse e-mail de votre compte Beanbelt a changé");
    expect(notice.text).toContain(email);
    expect(JSON.stringify(site.log())).not.toContain(token);
  });

  test("needs the password and an address that is free, then as later", async () => {
    const [member, other, email] = [await site.member(), await site.member(), freshAddress()];
    expect((await askChange({ ...member, password: "a guess" }, email)).code).toBe(
      "INVALID_CREDENTIALS",
    );
    expect(await askChange(member, "a@example.com\nBcc: b@example.com")).toEqual(
      invalid("email", "INVALID_CHARACTERS"),
    );
    expect((await askChange(member, other.email)).code).toBe("EMAIL_TAKEN");

    const token = await changeToken(member, email);
    await site.visitor().run(SignUpDocument, { input: { email, password: NEW_PASSWORD } });
    expect((await confirm(token)).code).toBe("EMAIL_TAKEN");
  });

  test("ends the earlier request, and the reset links in the old inbox", async () => {
    const member = await site.member();
    const forReset = await resetToken(member);
    const [first, second] = [await changeToken(member), await changeToken(member)];
    expect((await confirm(first)).code).toBe("NOT_FOUND");
    expect((await reset(second)).code).toBe("NOT_FOUND");
    expect((await confirm(second)).code).toBeUndefined();
    expect((await reset(forReset)).code).toBe("NOT_FOUND");
  });

  test("cannot flood an inbox, even from several accounts", async () => {
    const email = freshAddress();
    const codes = [];
    for (let i = 0; i < 4; i++) codes.push((await askChange(await site.member(), email)).code);
    expect(codes).toEqual([undefined, undefined, undefined, "RATE_LIMITED"]);
    expect(await allMailTo(email)).toHaveLength(3);
  });

  test("is not held back by the tries that were refused", async () => {
    const [member, other, flooded] = [await site.member(), await site.member(), freshAddress()];
    for (let i = 0; i < 3; i++) await askChange(other, flooded);
    for (let i = 0; i < 3; i++) {
      expect((await askChange(member, other.email)).code).toBe("EMAIL_TAKEN");
      expect((await askChange(member, flooded)).code).toBe("RATE_LIMITED");
    }
    expect((await askChange(member, freshAddress())).code).toBeUndefined();
  });
});

describe("a change of password", () => {
  test("needs the present one and a sound new one", async () => {
    const member = await site.member();
    const change = (password, newPassword) =>
      member.run(ChangePasswordDocument, { input: { password, newPassword } });
    expect((await change("a guess", NEW_PASSWORD)).code).toBe("INVALID_CREDENTIALS");
    expect(await change(member.password, "password")).toMatchObject(
      invalid("newPassword", "COMMON_PASSWORD"),
    );
    expect(await opens(member.email, member.password)).toBe(true);
  });

  test("ends the other sessions and all links, and is told to the member", async () => {
    const member = await site.member();
    const elsewhere = await signedInAgain(site, member);
    const [forReset, forChange] = [await resetToken(member), await changeToken(member)];
    await member.run(ChangePasswordDocument, {
      input: { password: member.password, newPassword: NEW_PASSWORD },
    });

    expect([await isSignedIn(member), await isSignedIn(elsewhere)]).toEqual([true, false]);
    expect((await reset(forReset)).code).toBe("NOT_FOUND");
    expect((await confirm(forChange)).code).toBe("NOT_FOUND");
    expect(await opens(member.email, member.password)).toBe(false);
    expect(await opens(member.email, NEW_PASSWORD)).toBe(true);
    expect((await waitForMail(site, member.email, 2)).subject).toBe(
      "Your Beanbelt password has changed",
    );
  });
});

describe("a forgotten password", () => {
  test("is answered alike for a member, a stranger and an inbox that has had enough", async () => {
    const [{ email }, stranger] = [await site.member(), freshAddress()];
    await askReset(email);
    const addresses = [stranger, email, email, email, email];
    expect(await Promise.all(addresses.map(askReset))).toEqual(
      addresses.map((email) => ({ email })),
    );
    expect(await allMailTo(email)).toHaveLength(3);
    expect(await mailTo(site, stranger)).toEqual([]);
  });

  test("is reset once, which ends every session and link", async () => {
    const member = await site.member();
    const [token, later] = [await resetToken(member), await resetToken(member, 2)];
    expect((await fetch((await mailedLink(site, member.email)).url)).status).toBe(200);
    expect(await reset(token, "short")).toEqual(invalid("newPassword", "TOO_SHORT"));
    expect(await isSignedIn(member)).toBe(true);

    const results = await Promise.all([reset(token), reset(token)]);
    expect(results.map(({ code }) => code).sort()).toEqual(["NOT_FOUND", undefined]);
    expect((await reset(later)).code).toBe("NOT_FOUND");
    expect(await isSignedIn(member)).toBe(false);
    expect(await opens(member.email, NEW_PASSWORD)).toBe(true);
    expect((await waitForMail(site, member.email, 3)).subject).toBe(
      "Your Beanbelt password has changed",
    );
    expect(JSON.stringify(site.log())).not.toContain(token);
  });
});

test("a reset link lasts an hour, and an address's a day", async () => {
  const [first, second] = [await site.member(), await site.member()];
  const [forReset, young, old] = [
    await resetToken(first),
    await changeToken(first),
    await changeToken(second),
  ];
  await site.sql(
    `UPDATE tokens SET expires_at = expires_at - interval '1 hour' * CASE subject WHEN $1 THEN 24 ELSE 1 END`,
    [second.id],
  );
  expect((await reset(forReset)).code).toBe("NOT_FOUND");
  expect((await confirm(old)).code).toBe("NOT_FOUND");
  expect((await confirm(young)).code).toBeUndefined();
});
