import { expect, test } from "vitest";
import {
  ConfirmEmailChangeDocument,
  DeleteAccountDocument,
  RequestEmailChangeDocument,
  SignUpDocument,
} from "#tests/operations/accounts.generated.ts";
import {
  ReinstateMemberDocument,
  SuspendMemberDocument,
} from "#tests/operations/admin.generated.ts";
import { LoggedChangesDocument } from "#tests/operations/writes.generated.ts";
import { freshAddress, mailedLink } from "#tests/support/accounts/accounts.ts";
import { suggest } from "#tests/support/accounts/admin.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const site = await sharedSite();
const admin = await site.admin();

async function suspendedMember() {
  const member = await site.member();
  await admin.run(SuspendMemberDocument, { input: { id: member.id, reason: "Advertising" } });
  return member;
}

async function signUp(email: string, locale = "EN") {
  const client = site.visitor();
  const { id } = await client.run(SignUpDocument, {
    input: { email, locale, password: "a long test phrase" },
  });
  return { ...client, id };
}

const leave = (member) =>
  member.run(DeleteAccountDocument, { input: { password: member.password } });

test("a suspended member who leaves and returns is still suspended, until an admin lifts it", async () => {
  const member = await suspendedMember();
  const loggedChanges = async () =>
    (await admin.run(LoggedChangesDocument)).admin.log.nodes[0].changes;
  expect(await loggedChanges()).toEqual([{ field: "reason", before: null, after: "Advertising" }]);
  await leave(member);
  expect(await loggedChanges()).toEqual([]);

  const back = await signUp(member.email.replace("@", "+again@"), "FR");
  expect(await suggest(back)).toMatchObject({
    code: "SUSPENDED",
    reason: "Cette adresse appartenait à un compte suspendu.",
  });
  await admin.run(ReinstateMemberDocument, { id: back.id });
  expect((await suggest(back)).code).toBeUndefined();
});

test("moving to another address first does not free the old one", async () => {
  const member = await suspendedMember();
  const email = freshAddress();
  await member.run(RequestEmailChangeDocument, { input: { email, password: member.password } });
  const { token } = await mailedLink(site, email);
  await member.run(ConfirmEmailChangeDocument, { input: { token } });
  expect((await suggest(await signUp(member.email))).code).toBe("SUSPENDED");
});

test("an address is free once its time is up, and at once if it was never suspended", async () => {
  const [suspended, other] = [await suspendedMember(), await site.member()];
  await leave(suspended);
  await site.sql("UPDATE held_addresses SET expires_at = now()");
  await leave(other);
  for (const { email } of [suspended, other]) {
    expect((await suggest(await signUp(email))).code).toBeUndefined();
  }
});
