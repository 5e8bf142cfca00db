import { describe, expect, test } from "vitest";
import {
  DeleteNewsletterIssueDocument,
  RequestFreeGuideDocument,
  SendNewsletterIssueDocument,
  SendNewsletterTestDocument,
} from "#tests/operations/newsletter.generated.ts";
import { invalid } from "#tests/support/client.ts";
import { confirm, readIssue, saveIssue, subscribe } from "#tests/support/newsletter.ts";
import { mailTo, waitForMail } from "#tests/support/outbox.ts";
import { PUBLISHED, sharedSite } from "#tests/support/shared-site.ts";

const { PUBLIC_URL } = PUBLISHED;
const ENGLISH = {
  locale: "EN",
  subject: "Harvest",
  markdown: "**New** <b>x</b> [guide](/brewing)",
};
const FRENCH = { locale: "FR", subject: "Récolte", markdown: "Du nouveau" };

const site = await sharedSite(PUBLISHED);
const visitor = site.visitor();
const admin = await site.admin();

async function join(email, locale = "EN", ordinal = 1) {
  expect(await subscribe(visitor, email, locale)).toEqual({ email });
  expect(await confirm(visitor, await waitForMail(site, email, ordinal))).toBe(
    "NewsletterSubscription",
  );
}

async function sendIssue() {
  const { id } = await saveIssue(admin, [ENGLISH, FRENCH]);
  const send = () => admin.outcomeOf(SendNewsletterIssueDocument, { id });
  expect(await Promise.all([send(), send()])).toEqual(["NewsletterIssue", "NewsletterIssue"]);
  await expect
    .poll(() => readIssue(admin, id), { timeout: 10_000 })
    .toMatchObject({ status: "SENT" });
  return id;
}

/** Mail leaves in order, so once this has arrived nothing earlier is still to come. */
async function drain() {
  const email = `${crypto.randomUUID()}@example.com`;
  await subscribe(visitor, email);
  await waitForMail(site, email);
}

async function exported() {
  const response = await admin.request("/api/newsletter/subscribers.csv");
  return Buffer.from(await response.arrayBuffer()).toString();
}

describe("subscribing", () => {
  test("mails a link in the reader's language, which works once", async () => {
    expect(await subscribe(visitor, " Ann@Example.com ", "ZH")).toEqual({
      email: "ann@example.com",
    });
    const mail = await waitForMail(site, "ann@example.com");
    expect(mail.subject).toBe("請確認訂閱Beanbelt電子報");
    expect(mail.from).toEqual({ name: "Beanbelt", address: "no-reply@beanbelt.example" });
    expect(mail.links[0]).toContain(`${PUBLIC_URL}/newsletter/confirm/zh?token=`);
    expect(mail.html).toContain('<html lang="zh-Hant">');
    await expect.poll(() => site.log().some(({ file }) => file?.endsWith(".eml"))).toBe(true);

    expect(await exported()).not.toContain("ann@");
    expect(await confirm(visitor, mail)).toBe("NewsletterSubscription");
    expect(await confirm(visitor, mail)).toBe("NOT_FOUND");
    expect(await exported()).toContain("ann@example.com,zh,");

    expect((await subscribe(visitor, "ANN@example.com", "ZH")).code).toBe("ALREADY_SUBSCRIBED");
    await drain();
    expect(await mailTo(site, "ann@example.com")).toHaveLength(1);
  });

  test("another language is taken up once its link is opened", async () => {
    const email = "lee@example.com";
    await subscribe(visitor, email, "ZH");
    await confirm(visitor, await waitForMail(site, email));
    expect((await subscribe(visitor, email, "FR")).code).toBe("ALREADY_SUBSCRIBED");
    const mail = await waitForMail(site, email, 2);
    expect(await exported()).toContain(`${email},zh,`);
    await confirm(visitor, mail);
    expect(await exported()).toContain(`${email},fr,`);
  });

  test("an unconfirmed duplicate gets the link again, but an inbox is never flooded", async () => {
    const results = await Promise.all(
      Array.from({ length: 6 }, () => subscribe(visitor, "bo@example.com")),
    );
    expect(results.filter(({ email }) => email)).toHaveLength(1);
    for (let tag = 0; tag < 7; tag++) await subscribe(visitor, `bo+${tag}@example.com`);
    expect((await subscribe(visitor, "b.o+more@example.com")).code).toBe("RATE_LIMITED");
    await drain();
    expect(await mailTo(site, "bo@example.com")).toHaveLength(3);
  });

  test.each([
    ["", "REQUIRED"],
    ["a@example.com, b@example.com", "INVALID_EMAIL"],
    ["a@example.com\r\nBcc: b@example.com", "INVALID_CHARACTERS"],
  ])("refuses %j", async (email, code) => {
    expect(await subscribe(visitor, email)).toEqual(invalid("email", code));
  });
});

describe("an issue", () => {
  test("reaches each confirmed subscriber once, in their language or in English", async () => {
    await join("fr@example.com", "FR");
    await join("ja@example.com", "JA");
    const id = await sendIssue();

    const [, french, ...more] = await mailTo(site, "fr@example.com");
    expect([french.subject, more]).toEqual(["Récolte", []]);
    const [, fallback] = await mailTo(site, "ja@example.com");
    expect(fallback.subject).toBe("Harvest");
    expect(fallback.html).toContain("<strong>New</strong> &lt;b&gt;x&lt;/b&gt;");
    expect(fallback.html).toContain(`href="${PUBLIC_URL}/brewing"`);
    expect(fallback.text).toContain(`[guide](${PUBLIC_URL}/brewing)`);
    expect(fallback.text).toContain("配信を停止する");
    expect((await mailTo(site, "bo@example.com")).map((m) => m.subject)).not.toContain("Harvest");

    const { progress } = await readIssue(admin, id);
    expect(progress).toMatchObject({ sent: progress.recipients, failed: 0, skipped: 0 });
    expect((await saveIssue(admin, [ENGLISH], id)).code).toBe("FORBIDDEN");
    expect(await admin.outcomeOf(DeleteNewsletterIssueDocument, { id })).toBe("FORBIDDEN");
  });

  test("can be left with one click, and its link still works after coming back", async () => {
    await join("cy@example.com", "FR");
    await sendIssue();
    const mail = await waitForMail(site, "cy@example.com", 2);
    expect(mail.header("list-unsubscribe-post")).toBe("List-Unsubscribe=One-Click");
    const path = mail.header("list-unsubscribe").slice(1, -1).replace(PUBLIC_URL, "");
    const post = async (body, to = path) =>
      (await visitor.request(to, { method: "POST", body })).status;
    const multipart = new FormData();
    multipart.set("List-Unsubscribe", "One-Click");

    expect((await visitor.request(path)).status).toBe(200);
    expect(await exported()).toContain("cy@");
    expect(await post(new URLSearchParams("List-Unsubscribe=One-Click"))).toBe(200);
    expect(await post(multipart)).toBe(200);
    expect(await post(multipart, `${path}%00`)).toBe(404);
    expect(await exported()).not.toContain("cy@");

    await join("cy@example.com", "FR", 3);
    expect(await post(multipart)).toBe(200);
    expect(await exported()).not.toContain("cy@");
  });

  test("is a draft until it has English, and is tested on the admin alone", async () => {
    const { id } = await saveIssue(admin, [{ ...FRENCH, markdown: "" }]);
    expect(await admin.outcomeOf(SendNewsletterIssueDocument, { id })).toBe("INVALID_INPUT");
    expect((await saveIssue(admin, [{ ...ENGLISH, subject: "A\nBcc: b" }], id)).issues).toEqual([
      { path: ["en", "subject"], code: "INVALID_CHARACTERS" },
    ]);
    await saveIssue(admin, [ENGLISH, FRENCH], id);
    await admin.run(SendNewsletterTestDocument, { id, locale: "FR" });
    expect((await waitForMail(site, admin.email)).subject).toBe("[Test] Récolte");
    expect(await readIssue(admin, id, "FR")).toMatchObject({
      status: "DRAFT",
      preview: expect.stringContaining("Du nouveau"),
    });
    expect(await admin.outcomeOf(DeleteNewsletterIssueDocument, { id })).toBe("Deleted");
    expect(await readIssue(admin, id)).toBeNull();
  });
});

test("the subscribers' CSV opens in a spreadsheet, runs no formula, and is for admins", async () => {
  await join("=1+1@example.com");
  const csv = await exported();
  expect(csv.startsWith("\ufeffemail,language,confirmed_at\r\n")).toBe(true);
  expect(csv).toContain("\r\n'=1+1@example.com,en,");

  const member = await site.member();
  expect((await visitor.request("/api/newsletter/subscribers.csv")).status).toBe(401);
  expect((await member.request("/api/newsletter/subscribers.csv")).status).toBe(403);
  expect((await saveIssue(member, [ENGLISH])).code).toBe("FORBIDDEN");
  for (const document of [
    SendNewsletterIssueDocument,
    SendNewsletterTestDocument,
    DeleteNewsletterIssueDocument,
  ]) {
    expect(await member.outcomeOf(document, { id: "1" })).toBe("FORBIDDEN");
  }
});

test("the free guide is mailed and returned, three times at most, and subscribes nobody", async () => {
  const email = "di@example.com";
  const request = (varietalId, locale) =>
    visitor.run(RequestFreeGuideDocument, { input: { email, varietalId, locale } });

  const guide = await request("bourbon", "EN");
  const mail = await waitForMail(site, email);
  expect(mail.subject).toBe(guide.title);
  expect(guide.sections[1].steps[2]).toBe("Let it steep undisturbed for 4\u00a0minutes.");
  expect(mail.text).toContain("2. Pour 300\u00a0g of water");
  expect(mail.links).toEqual([`${PUBLIC_URL}/brew/french-press`]);

  expect((await request("sl28", "FR")).isMailed).toBe(true);
  expect((await request("typica", "ZH")).isMailed).toBe(true);
  expect(await request("geisha", "JA")).toMatchObject({
    title: "ゲイシャの淹れ方ガイド",
    isMailed: false,
  });
  expect((await request("robusta", "EN")).code).toBe("NOT_FOUND");
  expect(await subscribe(visitor, email)).toEqual({ email });
});
