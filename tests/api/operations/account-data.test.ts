import { createHash } from "node:crypto";
import { expect, onTestFinished, test } from "vitest";
import {
  DeleteAccountDocument,
  EndSessionDocument,
  RequestEmailChangeDocument,
  SessionsDocument,
  UpdateProfileDocument,
} from "#tests/operations/accounts.generated.ts";
import {
  RateShopDocument,
  ReportShopDocument,
  SaveShopDocument,
} from "#tests/operations/cafes.generated.ts";
import { PostCommentDocument } from "#tests/operations/comments.generated.ts";
import { SaveCourseProgressDocument } from "#tests/operations/course.generated.ts";
import { freshAddress, isSignedIn, signedInAgain } from "#tests/support/accounts/accounts.ts";
import { suggest } from "#tests/support/accounts/admin.ts";
import { addCafe, shopsByName } from "#tests/support/cafes/cafes.ts";
import { invalid } from "#tests/support/client.ts";
import { followComments } from "#tests/support/community/comments.ts";
import { importInto, unzipped } from "#tests/support/diary/files.ts";
import { filesOf, picture, withDiary } from "#tests/support/diary/diary.ts";
import { subscribe } from "#tests/support/newsletter.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const FIREFOX = { "user-agent": "Mozilla/5.0 (Android 14; Mobile; rv:128.0) Firefox/128.0" };

const site = await sharedSite();
const shopId = await addCafe(site);

/** A member who has done a little of everything. */
async function regular(shopId) {
  const member = await site.member("Ada Fictive");
  const diary = withDiary(member);
  const photo = await diary.upload(await picture().jpeg().toBuffer());
  const { id: grinderId } = await diary.gear.create({ kind: "GRINDER", name: "Mill" });
  await diary.recipes.create({
    name: "Mine",
    methodId: "other",
    doseGrams: 9,
    steps: [{ title: "Stir" }],
  });
  await diary.entries.create({ title: "Morning cup", photoIds: [photo.id], grinderId });
  const comment = await member.run(PostCommentDocument, { input: { shopId, text: "好喝" } });
  await member.run(RateShopDocument, { input: { shopId, stars: 1 } });
  await member.run(SaveShopDocument, { input: { shopId, saved: true } });
  await member.run(ReportShopDocument, { input: { shopId, kind: "CLOSURE" } });
  await suggest(member);
  const lessons = [{ id: "water", at: new Date().toISOString() }];
  await member.run(SaveCourseProgressDocument, { input: { lessons } });
  return { member, photo, comment };
}

function secretsOf({ jar }) {
  const token = jar.cookie.split("=")[1];
  return new RegExp(`${token}|${createHash("sha256").update(token).digest("hex")}|argon2`);
}

const endSession = (client, id) => client.outcomeOf(EndSessionDocument, { id });

test("a profile changes in what is given, and refuses what is unusable", async () => {
  const member = await site.member("Ada Fictive");
  const update = (input) => member.run(UpdateProfileDocument, { input });
  const settings = { locale: "JA", timezone: "Asia/Tokyo" };
  expect(await update(settings)).toEqual({ fullName: "Ada Fictive", ...settings });
  expect(await update({ fullName: " 架空 花子 " })).toEqual({ fullName: "架空 花子", ...settings });
  expect(await update({ fullName: null, timezone: null })).toEqual({ fullName: null, ...settings });
  expect(await update({ timezone: "Mars/Olympus" })).toEqual(invalid("timezone", "UNKNOWN_VALUE"));
  expect(await update({ fullName: "x".repeat(101) })).toEqual(invalid("fullName", "TOO_LONG"));
});

test("a member sees their sessions, and nobody else can end one", async () => {
  const member = await site.member();
  const phone = await signedInAgain(site, member, FIREFOX);
  const { sessions } = await member.run(SessionsDocument);
  expect(sessions).toMatchObject([
    { browser: "Firefox", system: "Android", isCurrent: false },
    { browser: null, system: null, isCurrent: true },
  ]);
  expect(JSON.stringify(sessions)).not.toMatch(secretsOf(member));

  expect(await endSession(await site.member(), sessions[0].id)).toBe("NOT_FOUND");
  expect(await endSession(member, "a\0b")).toBe("NOT_FOUND");
  expect(await isSignedIn(phone)).toBe(true);
  await endSession(member, sessions[0].id);
  expect([await isSignedIn(member), await isSignedIn(phone)]).toEqual([true, false]);
  await endSession(member, sessions[1].id);
  expect(member.jar.cookie).toBe("beanbelt_session=");
});

test("the download has all that is the member's, no secret, and a diary that imports", async () => {
  await regular(shopId);
  const { member } = await regular(shopId);
  await subscribe(member, member.email);
  expect((await site.visitor().request("/api/account/export")).status).toBe(401);
  const response = await member.request("/api/account/export");
  expect(response.headers.get("cache-control")).toBe("no-store");
  const zip = Buffer.from(await response.arrayBuffer());
  const account = (await unzipped(zip))["account.json"].toString();

  const shop = { id: shopId, cityId: "paris" };
  expect(JSON.parse(account)).toMatchObject({
    format: "beanbelt-account",
    version: 1,
    profile: { id: member.id, email: member.email, fullName: "Ada Fictive" },
    comments: [{ shop, text: "好喝" }],
    ratings: [{ shop, stars: 1 }],
    savedShops: [{ shop }],
    shopReports: [{ shop, kind: "CLOSURE" }],
    suggestions: [{ name: "Café Rêvé", status: "PENDING" }],
    courseProgress: { lessons: [{ id: "water" }] },
    sessions: [{ remembered: false }],
    newsletter: { confirmedAt: null },
  });
  expect(account).not.toMatch(secretsOf(member));
  expect(await importInto(await site.member(), zip)).toMatchObject({ added: 1, photosAdded: 1 });
});

test("deleting an account leaves no trace of it, and readers see that at once", async () => {
  const shopId = await addCafe(site, "Brûlerie Imaginaire");
  const [{ member, photo, comment }, other] = [await regular(shopId), await site.member()];
  const newEmail = freshAddress();
  await other.run(RateShopDocument, { input: { shopId, stars: 5 } });
  await member.run(RequestEmailChangeDocument, {
    input: { email: newEmail, password: member.password },
  });
  // As if the suggestion had been approved, and the mail server were out.
  await site.sql(
    `WITH approved AS (UPDATE shop_suggestions SET status = 'APPROVED', shop_id = $2 WHERE user_id = $3)
     INSERT INTO queued_mails (id, recipient, subject, text, html, headers, due_at)
     SELECT address, address, '', '', '', '{}', now() + interval '1 day' FROM unnest($1::text[]) address`,
    [[member.email, newEmail, other.email], shopId, member.id],
  );
  const rating = async () => (await shopsByName(other, "paris"))["Brûlerie Imaginaire"].rating;
  const { events, close } = await followComments(other, shopId);
  onTestFinished(close);
  await expect.poll(events).toHaveLength(1);

  expect((await member.run(DeleteAccountDocument, { input: { password: "a guess" } })).code).toBe(
    "INVALID_CREDENTIALS",
  );
  expect([await rating(), filesOf(site, photo.id).length]).toEqual([3, 2]);
  expect(await member.run(DeleteAccountDocument, { input: { password: member.password } })).toEqual(
    {
      __typename: "Deleted",
    },
  );
  expect([await rating(), filesOf(site, photo.id).length]).toEqual([5, 0]);
  await expect.poll(() => events().at(-1)).toEqual({ __typename: "Deleted", id: comment.id });
  expect(await isSignedIn(await signedInAgain(site, member))).toBe(false);

  close();
  const [{ everything }] = await site.sql(
    `SELECT schema_to_xml('public', false, false, '')::text AS everything`,
  );
  expect(everything).toContain(`<recipient>${other.email}`);
  for (const trace of [member.id, member.email, newEmail, photo.id]) {
    expect(everything.includes(trace), trace).toBe(false);
  }
});
