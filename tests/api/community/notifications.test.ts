import { expect, test } from "vitest";
import { EndSessionDocument, SessionsDocument } from "#tests/operations/accounts.generated.ts";
import {
  ApproveSuggestionDocument,
  RejectSuggestionDocument,
  SettleShopReportDocument,
} from "#tests/operations/admin.generated.ts";
import { ReportShopDocument } from "#tests/operations/cafes.generated.ts";
import {
  DeleteCommentDocument,
  PostCommentDocument,
} from "#tests/operations/comments.generated.ts";
import {
  ChooseNotificationMailDocument,
  FollowNotificationsDocument,
  MarkNotificationsReadDocument,
} from "#tests/operations/notifications.generated.ts";
import { scriptOf } from "#tests/support/accounts/access-tokens.ts";
import { signedInAgain } from "#tests/support/accounts/accounts.ts";
import { comment, suggest } from "#tests/support/accounts/admin.ts";
import { addCafe, newCafe } from "#tests/support/cafes/cafes.ts";
import { unzipped } from "#tests/support/diary/files.ts";
import { inboxOf, skipMailDelay } from "#tests/support/community/notifications.ts";
import { mailTo, waitForMail } from "#tests/support/outbox.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const PATIENT = { timeout: 15_000 };

const site = await sharedSite();
const admin = await site.admin();
const shopId = await addCafe(site);

const members = (count: number) => Promise.all(Array.from({ length: count }, () => site.member()));

async function post(member, input: object) {
  return (await member.run(PostCommentDocument, { input: { text: "An answer", ...input } })).id;
}

/** A new member with a comment, and a way for others to answer it. */
async function asker() {
  const member = await site.member();
  const parentId = await comment(member, shopId, "A question");
  return {
    ...member,
    answeredBy: (other, more = {}) => post(other, { shopId, parentId, ...more }),
  };
}

async function sharedRecipeOf({ id }) {
  const recipeId = crypto.randomUUID();
  for (const [table, more, value] of [
    ["recipes", "", ""],
    ["shared_recipes", ", language", ", 'en'"],
  ]) {
    await site.sql(`INSERT INTO ${table} (id, user_id, name, method_id, dose_grams, steps${more})
      VALUES ('${recipeId}', '${id}', 'Slow Sunday', 'pour-over', 15, '[{"title": "Pour"}]'${value})`);
  }
  return recipeId;
}

/** Lets the job and the queue do all that they have to. */
async function mailRound() {
  await skipMailDelay(site);
  const left = `SELECT id FROM notifications WHERE mail_due_at < now()
    UNION ALL SELECT id FROM queued_mails WHERE due_at < now() + interval '1 day'`;
  await expect.poll(() => site.sql(left), PATIENT).toEqual([]);
}

test("a reply tells the thread's author, whoever is answered and the recipe's owner, each once", async () => {
  const [owner, first, second] = await members(3);
  const third = await site.member("Noa Exemple");
  const recipeId = await sharedRecipeOf(owner);
  const root = await post(first, { recipeId });
  const reply = await post(second, { recipeId, parentId: root });
  const retried = {
    recipeId,
    parentId: reply,
    text: "Très bon avec ce café",
    idempotencyKey: crypto.randomUUID(),
  };
  const [id] = await Promise.all([post(third, retried), post(third, retried)]);
  await post(first, { recipeId, parentId: await post(owner, { recipeId }) });

  expect((await inboxOf(first)).kinds).toEqual(["REPLY", "REPLY"]);
  expect((await inboxOf(owner)).kinds).toEqual(["REPLY", ...Array(3).fill("RECIPE_COMMENT")]);
  expect((await inboxOf(third)).kinds).toEqual([]);
  expect((await inboxOf(second, { locale: "JA" })).nodes).toMatchObject([
    {
      summary: "「Slow Sunday」へのコメントに返信がありました。",
      quote: "Très bon avec ce café",
      author: { fullName: "Noa Exemple" },
      path: `/comment/${id}`,
      isRead: false,
    },
  ]);
});

test("an admin's decisions reach everyone whose report they settle, but not the admin", async () => {
  const { id, name } = await newCafe(site);
  const [one, other] = await members(2);
  const report = async (member, kind) =>
    (await member.run(ReportShopDocument, { input: { shopId: id, kind, text: "So it is" } })).id;
  const settle = (reportId, accepted) =>
    admin.run(SettleShopReportDocument, { input: { id: reportId, accepted } });

  await settle(await report(one, "CORRECTION"), true);
  await settle(await report(other, "CORRECTION"), false);
  await settle(await report(other, "CLOSURE"), false);
  await report(one, "CLOSURE");
  await settle(await report(admin, "CLOSURE"), true);
  await admin.run(ApproveSuggestionDocument, { input: { id: (await suggest(admin)).id } });
  const rejection = { id: (await suggest(other)).id, reason: "It is a bakery" };
  await admin.run(RejectSuggestionDocument, { input: rejection });

  expect((await inboxOf(one)).nodes).toMatchObject([
    { kind: "CLOSURE_ACCEPTED", summary: expect.stringContaining(name), path: `/shop/${id}` },
    { kind: "CORRECTION_ACCEPTED", author: null },
  ]);
  expect((await inboxOf(other)).nodes).toMatchObject([
    { kind: "SUGGESTION_REJECTED", quote: "It is a bakery", path: "/my-cafes" },
    { kind: "CLOSURE_DISMISSED" },
    { kind: "CORRECTION_DISMISSED" },
  ]);
  expect((await inboxOf(admin)).kinds).toEqual([]);
});

test("marking as read stops at what was seen, and at one's own", async () => {
  const [member, other] = [await asker(), await site.member()];
  await member.answeredBy(other);
  await member.answeredBy(other);
  const throughId = (await inboxOf(member)).nodes[0].id;
  await member.answeredBy(other);

  for (const [client, outcome] of [
    [site.visitor(), "UNAUTHENTICATED"],
    [other, "NOT_FOUND"],
    [member, "Viewer"],
  ]) {
    expect(await client.outcomeOf(MarkNotificationsReadDocument, { throughId })).toBe(outcome);
  }
  const { unread, nodes } = await inboxOf(member);
  expect([unread, ...nodes.map(({ isRead }) => isRead)]).toEqual([1, false, true, true]);
});

test.each(
  Object.entries({
    deleted: ({ writer, id }) => writer.run(DeleteCommentDocument, { id }),
    hidden: ({ id }) => site.sql(`UPDATE comments SET hidden_at = now() WHERE id = '${id}'`),
    "on a withdrawn recipe": ({ recipeId }) =>
      site.sql(`UPDATE shared_recipes SET is_withdrawn = true WHERE id = '${recipeId}'`),
    "by a member who is leaving": ({ writer }) =>
      site.sql(`UPDATE users SET leaving = true WHERE id = '${writer.id}'`),
    "by a member who is then muted": ({ owner, writer }) =>
      site.sql(`INSERT INTO mutes (user_id, muted_id) VALUES ('${owner.id}', '${writer.id}')`),
  }),
)(
  "a comment that is %s leaves the list, the count, the open tab and a queued mail",
  async (_, remove) => {
    const [owner, writer] = await members(2);
    const recipeId = await sharedRecipeOf(owner);
    const id = await post(writer, { recipeId });
    await admin.run(ApproveSuggestionDocument, { input: { id: (await suggest(owner)).id } });
    const { events, close } = await owner.subscribe(FollowNotificationsDocument, {});
    // As the job leaves it, behind a mail server that is down.
    await site.sql(`DO $$ BEGIN
    INSERT INTO queued_mails (id, composer, recipient, subject, text, html, headers, due_at)
      VALUES ('${id}', 'notifications', '${owner.email}', '', '', '', '{}', '2100-01-01');
    UPDATE notifications SET mail_id = '${id}', mail_due_at = NULL WHERE user_id = '${owner.id}';
    UPDATE users SET unsubscribe_key = id WHERE id = '${owner.id}';
  END $$`);

    await remove({ owner, writer, recipeId, id });
    expect(await inboxOf(owner)).toMatchObject({
      kinds: ["SUGGESTION_APPROVED"],
      unread: 1,
      totalCount: 1,
    });
    await expect
      .poll(() => events.map(({ live }) => live.__typename))
      .toEqual(["LiveReady", "NotificationsChanged"]);
    close();

    await site.sql(`UPDATE queued_mails SET due_at = now() WHERE id = '${id}'`);
    await mailRound();
    const [mail] = await mailTo(site, owner.email);
    expect(mail.subject).toBe("Your suggestion is on the map");
    expect(mail.text).not.toContain("Slow Sunday");
  },
);

test("one mail tells of what is unread and wanted, and at most a few go in a day", async () => {
  const [member, reader, other] = [await asker(), await asker(), await site.member("Noa Exemple")];
  const input = { topic: "RECIPE_COMMENTS", isOn: false } as const;
  await member.run(ChooseNotificationMailDocument, { input });
  await post(other, { recipeId: await sharedRecipeOf(member) });
  const ids = [await member.answeredBy(other), await member.answeredBy(other)];
  await reader.answeredBy(other);
  const throughId = (await inboxOf(reader)).nodes[0].id;
  await reader.run(MarkNotificationsReadDocument, { throughId });

  await mailRound();
  const mail = await waitForMail(site, member.email);
  expect(mail.subject).toBe("You have 2 new notifications");
  expect(mail.links.slice(0, 2)).toEqual(ids.map((id) => `${site.url}/comment/${id}`));
  expect(mail.text).not.toMatch(/An answer|Noa Exemple/);
  expect(await mailTo(site, reader.email)).toEqual([]);

  async function mailsAfterOneMore() {
    await member.answeredBy(other);
    await mailRound();
    return expect.poll(async () => (await mailTo(site, member.email)).length, PATIENT);
  }
  for (const count of [2, 3, 3]) await (await mailsAfterOneMore()).toBe(count);
  for (const count of [4, 4]) {
    await site.sql("DELETE FROM rate_limits WHERE key LIKE 'mail-hour%'");
    await (await mailsAfterOneMore()).toBe(count);
  }
  // What a limit held back went with the next mail.
  expect((await waitForMail(site, member.email, 4)).subject).toBe("You have 2 new notifications");
});

test("the mail of a reply leaves out the name of another member's recipe", async () => {
  const [owner, member] = await members(2);
  const recipeId = await sharedRecipeOf(owner);
  await post(owner, { recipeId, parentId: await post(member, { recipeId }) });
  await mailRound();
  const { subject, text } = await waitForMail(site, member.email);
  expect(subject).toBe("A reply to your comment");
  expect(text).not.toContain("Slow Sunday");
});

test("the link in a mail stops all of it by a POST, and not by a GET", async () => {
  const member = await asker();
  await member.answeredBy(admin);
  await mailRound();
  const mail = await waitForMail(site, member.email);
  const url = mail.links.at(-1);
  expect(mail.header("list-unsubscribe")).toBe(`<${url}>`);
  expect(mail.header("list-unsubscribe-post")).toBe("List-Unsubscribe=One-Click");

  const body = new URLSearchParams("List-Unsubscribe=One-Click");
  const statusOf = async (address) => (await fetch(address, { method: "POST", body })).status;
  expect((await fetch(url)).status).toBe(200);
  expect([await statusOf(`${url}x`), await statusOf(`${url}%00`)]).toEqual([404, 404]);
  expect((await inboxOf(member)).mailedTopics).toHaveLength(5);
  expect([await statusOf(url), await statusOf(url)]).toEqual([200, 200]);

  await member.answeredBy(admin);
  await mailRound();
  expect(await inboxOf(member)).toMatchObject({ mailedTopics: [], unread: 2 });
  expect(await mailTo(site, member.email)).toHaveLength(1);
});

test("the signal reaches only the member's own sessions, while they last", async () => {
  const [member, other] = [await asker(), await site.member()];
  const phone = await signedInAgain(site, member);
  const streams = await Promise.all(
    [member, phone, other, site.visitor()].map((one) =>
      one.subscribe(FollowNotificationsDocument, {}),
    ),
  );
  const signals = () => streams.map(({ events }) => events.length - 1);
  await member.answeredBy(other);
  await expect.poll(signals).toEqual([1, 1, 0, 0]);

  await member.run(EndSessionDocument, { id: (await member.run(SessionsDocument)).sessions[0].id });
  await member.run(MarkNotificationsReadDocument, {
    throughId: (await inboxOf(member)).nodes[0].id,
  });
  await expect.poll(signals).toEqual([2, 1, 0, 0]);
  for (const { close } of streams) close();

  const { events, close } = await (
    await scriptOf(site, member)
  ).subscribe(FollowNotificationsDocument, {});
  await expect
    .poll(() => events)
    .toMatchObject([{ errors: [{ extensions: { code: "FORBIDDEN" } }] }]);
  close();
});

test("the account's download has them, without anyone's words or the key to its mail", async () => {
  const member = await asker();
  const id = await member.answeredBy(admin);
  await mailRound();
  const key = new URL((await waitForMail(site, member.email)).links.at(-1)).searchParams.get(
    "token",
  );
  const zip = await (await member.request("/api/account/export")).arrayBuffer();
  const account = (await unzipped(Buffer.from(zip)))["account.json"].toString();
  expect(JSON.parse(account)).toMatchObject({
    profile: { mailedTopics: expect.arrayContaining(["REPLIES"]) },
    notifications: [{ kind: "REPLY", path: `/comment/${id}`, isRead: false }],
  });
  expect(account).not.toMatch(new RegExp(`An answer|${key}`));
});

test("a restore keeps notifications, and does not mail them again", async () => {
  const member = await asker();
  await member.answeredBy(admin);
  const backup = site.writeFile("", "notified.zip");
  await site.command(["backup", backup]);
  await mailRound();
  expect((await site.command(["restore", backup, "--force"])).code).toBe(0);
  await mailRound();
  expect((await inboxOf(member)).unread).toBe(1);
  expect(await mailTo(site, member.email)).toHaveLength(1);
});
