import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { SignUpDocument, UpdateProfileDocument } from "#tests/operations/accounts.generated.ts";
import {
  AdminLogDocument,
  AdminRoleDocument,
  ApproveSuggestionDocument,
  CloseShopDocument,
  ConfirmShopDocument,
  DismissCommentReportsDocument,
  EditShopDocument,
  HideCommentDocument,
  MembersDocument,
  MergeShopsDocument,
  ReinstateMemberDocument,
  RejectSuggestionDocument,
  ReopenShopDocument,
  RestoreCommentDocument,
  SettleShopReportDocument,
  SuspendMemberDocument,
  SyncCityDocument,
} from "#tests/operations/admin.generated.ts";
import {
  AllShopsDocument,
  OwnSuggestionsDocument,
  RateShopDocument,
  ReportShopDocument,
  SaveShopDocument,
} from "#tests/operations/cafes.generated.ts";
import {
  PostCommentDocument,
  ReportCommentDocument,
} from "#tests/operations/comments.generated.ts";
import { comment, latestLog, queuesOf, suggest } from "#tests/support/accounts/admin.ts";
import { runCommand } from "#tests/support/beanbelt.ts";
import { addCafe, shopsByName } from "#tests/support/cafes/cafes.ts";
import { invalid, queryOf } from "#tests/support/client.ts";
import { commentsOf, followComments } from "#tests/support/community/comments.ts";
import { skipMailDelay } from "#tests/support/community/notifications.ts";
import { mailTo, waitForMail } from "#tests/support/outbox.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const site = await sharedSite();
const admin = await site.admin();
const shopId = await addCafe(site);

describe("the role", () => {
  test("visitors and members can neither read nor do what admins do", async () => {
    const id = shopId;
    const details = { name: { en: "X" }, coordinates: { longitude: 2.35, latitude: 48.86 } };
    const attempts = [
      [ApproveSuggestionDocument, { input: { id } }],
      [RejectSuggestionDocument, { input: { id, reason: "No" } }],
      [EditShopDocument, { input: { id, details } }],
      [MergeShopsDocument, { input: { duplicateId: id, survivorId: id } }],
      [SettleShopReportDocument, { input: { id, accepted: true } }],
      [SuspendMemberDocument, { input: { id, reason: "No" } }],
    ];
    const withId = [
      ConfirmShopDocument,
      CloseShopDocument,
      ReopenShopDocument,
      SyncCityDocument,
      ReinstateMemberDocument,
      HideCommentDocument,
      RestoreCommentDocument,
      DismissCommentReportsDocument,
    ];
    attempts.push(...withId.map((document) => [document, { id }]));

    const member = await site.member();
    for (const [client, code] of [
      [site.visitor(), "UNAUTHENTICATED"],
      [member, "FORBIDDEN"],
    ]) {
      for (const [document, variables] of attempts) {
        expect(await client.outcomeOf(document, variables), queryOf(document)).toBe(code);
      }
    }
    expect(await member.run(AdminRoleDocument)).toEqual({ isAdmin: false, admin: null });
  });

  test("is granted and revoked by command, for sessions that are already open", async () => {
    const other = await site.member();
    await site.command(["admin", "grant", other.email]);
    expect((await other.run(AdminRoleDocument)).admin.__typename).toBe("Admin");
    await site.command(["admin", "revoke", other.email.toUpperCase()]);
    expect((await other.run(AdminRoleDocument)).admin).toBeNull();
    expect(await latestLog(admin)).toMatchObject([
      { kind: "ADMIN_REVOKED", byCommand: true, admin: null, member: { id: other.id } },
    ]);
    expect(await site.command(["admin", "grant", "nobody@example.com"])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("No account has the address nobody@example.com"),
    });
  });

  test.each(["admin", "moderator"])("%s grant makes no site in a wrong DATA_DIR", async (role) => {
    const DATA_DIR = join(site.storage.folder, "typo");
    expect(await runCommand([role, "grant", admin.email], { DATA_DIR })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`There is no site in ${DATA_DIR}.`),
    });
    expect(existsSync(DATA_DIR)).toBe(false);
  });

  test("leads to no type that holds a diary", async () => {
    const { data } = await admin.sendText(`{ __schema { types { name
      fields { type { name ofType { name ofType { name ofType { name ofType { name ofType { name } } } } } } } } } }`);
    const named = (type) => type.name ?? named(type.ofType);
    const reached = new Set(["Admin"]);
    for (const name of reached) {
      const { fields } = data.__schema.types.find((type) => type.name === name);
      for (const field of fields ?? []) reached.add(named(field.type));
    }
    expect(reached).toContain("Account");
    expect([...reached].filter((name) => /Viewer|Diary|^Photo(Quota)?$|Bag/.test(name))).toEqual(
      [],
    );
  });
});

describe("a suggestion", () => {
  test("waits in the queue with its likely duplicates", async () => {
    const member = await site.member();
    const near = { longitude: 2.351, latitude: 48.86 };
    await suggest(member, { name: "Le Fictif", coordinates: near });
    const { suggestions } = await queuesOf(admin);
    expect(suggestions.nodes).toEqual([
      {
        member: { email: member.email },
        neighbors: [{ shop: { id: shopId }, meters: 73, isLikelyDuplicate: true }],
      },
    ]);
  });

  test("approved twice at once is one shop, with its hours read and its brand known", async () => {
    const member = await site.member();
    const { id } = await suggest(member, { name: "Starbucks Imaginaire" });
    await shopsByName(member, "paris");
    const approve = () => admin.run(ApproveSuggestionDocument, { input: { id } });
    const [first, second] = await Promise.all([approve(), approve()]);
    expect(second).toEqual(first);

    const allShops = await member.run(AllShopsDocument, { cityId: "paris" });
    expect(allShops.filter(({ source }) => source === "MEMBER")).toMatchObject([
      {
        id: first.shopId,
        name: "Starbucks Imaginaire",
        source: "MEMBER",
        verified: true,
        type: "CHAIN",
        brand: { id: "starbucks" },
        openingHours: "Mo-Fr 08:00-18:00",
      },
    ]);
    await skipMailDelay(site);
    expect((await waitForMail(site, member.email)).links).toContain(
      `${site.url}/shop/${first.shopId}`,
    );
    expect(await mailTo(site, member.email)).toHaveLength(1);
    expect(
      (await admin.run(RejectSuggestionDocument, { input: { id, reason: "Late" } })).code,
    ).toBe("CONFLICT");
  });

  test("is rejected with a reason, which the member reads in their language", async () => {
    const member = site.visitor();
    const email = "rejetee@example.com";
    await member.run(SignUpDocument, {
      input: { email, password: "a long test phrase", locale: "FR" },
    });
    const { id } = await suggest(member);
    expect(await admin.run(RejectSuggestionDocument, { input: { id, reason: " " } })).toMatchObject(
      invalid("reason", "REQUIRED"),
    );
    await admin.run(RejectSuggestionDocument, { input: { id, reason: "Déjà <b>fermé</b>" } });

    await skipMailDelay(site);
    const mail = await waitForMail(site, email);
    expect(mail.subject).toBe("À propos de votre proposition");
    expect(mail.text).toContain("Déjà <b>fermé</b>");
    expect(mail.html).not.toContain("<b>fermé");
    expect((await member.run(OwnSuggestionsDocument)).suggestions.nodes).toMatchObject([
      { status: "REJECTED", shopId: null, rejectionReason: "Déjà <b>fermé</b>" },
    ]);
    expect((await admin.run(ApproveSuggestionDocument, { input: { id } })).code).toBe("CONFLICT");
    expect(await shopsByName(member, "paris")).not.toHaveProperty("Café Rêvé");
  });
});

describe("a comment", () => {
  const reported = async () => (await queuesOf(admin)).comments.nodes;
  const published = () => commentsOf(admin, shopId);

  test("is reported once, hidden live for everyone, and restored", async () => {
    const [author, reader] = [await site.member(), await site.member()];
    const commentId = await comment(author, shopId, "Buy my beans");
    expect((await author.run(ReportCommentDocument, { input: { commentId } })).code).toBe(
      "FORBIDDEN",
    );
    await reader.run(ReportCommentDocument, { input: { commentId, reason: "Spam" } });
    await reader.run(ReportCommentDocument, { input: { commentId, reason: "Again" } });
    expect(await reported()).toEqual([{ id: commentId, reports: [{ reason: "Spam" }] }]);

    const live = await followComments(reader, shopId);
    await admin.outcomeOf(HideCommentDocument, { id: commentId });
    expect(await published()).toMatchObject({ totalCount: 0, ids: [] });
    expect(await reported()).toEqual([]);
    expect((await reader.run(ReportCommentDocument, { input: { commentId } })).code).toBe(
      "NOT_FOUND",
    );

    await admin.outcomeOf(RestoreCommentDocument, { id: commentId });
    expect(await published()).toMatchObject({ totalCount: 1, ids: [commentId] });
    await expect
      .poll(() => live.events().map((event) => event.__typename))
      .toEqual(["Listening", "Deleted", "Listening"]);
    live.close();
    expect(await latestLog(admin, 2)).toMatchObject([
      { kind: "COMMENT_RESTORED", name: "Café Fictif", admin: { id: admin.id } },
      { kind: "COMMENT_HIDDEN", member: { id: author.id } },
    ]);
  });

  test("stays when its report is dismissed", async () => {
    const commentId = await comment(admin, shopId, "Too bitter");
    await (await site.member()).run(ReportCommentDocument, { input: { commentId } });
    await admin.outcomeOf(DismissCommentReportsDocument, { id: commentId });
    expect(await reported()).toEqual([]);
    expect((await published()).ids).toContain(commentId);
  });
});

test("a suspended member is told why, and keeps only what is private", async () => {
  const member = await site.member("Spam_Fictif");
  const commentId = await comment(admin, shopId, "Fine");
  await admin.run(SuspendMemberDocument, { input: { id: member.id, reason: "Advertising" } });
  expect((await waitForMail(site, member.email)).text).toContain("Advertising");

  for (const refusal of [
    await member.run(PostCommentDocument, { input: { shopId, text: "Hello" } }),
    await member.run(RateShopDocument, { input: { shopId, stars: 1 } }),
    await member.run(ReportShopDocument, { input: { shopId, kind: "CLOSURE" } }),
    await member.run(ReportCommentDocument, { input: { commentId } }),
    await member.run(UpdateProfileDocument, { input: { fullName: "Buy Now" } }),
  ]) {
    expect(refusal).toMatchObject({ code: "SUSPENDED", reason: "Advertising" });
  }
  expect((await suggest(member)).code).toBe("SUSPENDED");
  expect(
    (await member.run(SaveShopDocument, { input: { shopId, saved: true } })).code,
  ).toBeUndefined();
  const sameName = { fullName: "Spam_Fictif", locale: "FR" };
  expect((await member.run(UpdateProfileDocument, { input: sameName })).code).toBeUndefined();
  const { members } = (await admin.run(MembersDocument, { search: "M_F" })).admin;
  expect(members.nodes).toEqual([{ id: member.id, suspensionReason: "Advertising" }]);

  await admin.outcomeOf(ReinstateMemberDocument, { id: member.id });
  expect(await comment(member, shopId, "Sorry")).toBeDefined();
  expect(
    (await admin.run(SuspendMemberDocument, { input: { id: admin.id, reason: "?" } })).code,
  ).toBe("FORBIDDEN");
});

test("the log is paged, and outlives the accounts that it names", async () => {
  const page = async (first, after?) =>
    (await admin.run(AdminLogDocument, { first, after })).admin.log;
  const first = await page(2);
  const second = await page(2, first.pageInfo.endCursor);
  expect([...first.nodes, ...second.nodes]).toEqual((await page(4)).nodes);

  const [other, member] = [await site.admin(), await site.member()];
  await other.run(SuspendMemberDocument, { input: { id: member.id, reason: "Spam" } });
  await site.sql("DELETE FROM users WHERE id IN ($1, $2)", [other.id, member.id]);
  expect(await latestLog(admin)).toMatchObject([
    { kind: "MEMBER_SUSPENDED", name: null, byCommand: false, admin: null, member: null },
  ]);
});
