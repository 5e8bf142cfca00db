import { describe, expect, test } from "vitest";
import { act, comment, desk, latestLog, suggest } from "#tests/support/admin.ts";
import { addCafe, shopsByName } from "#tests/support/cafes.ts";
import { invalid } from "#tests/support/client.ts";
import { mailTo, waitForMail } from "#tests/support/outbox.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const site = await sharedSite();
const admin = await site.admin();
const shopId = await addCafe(site);

const SETTLED = "... on ShopSuggestion { status shopId rejectionReason }";

describe("the role", () => {
  test("visitors and members can neither read nor do what admins do", async () => {
    const id = shopId;
    const details = { name: { en: "X" }, coordinates: { longitude: 2.35, latitude: 48.86 } };
    const withInput = {
      approveSuggestion: { id },
      rejectSuggestion: { id, reason: "No" },
      editShop: { id, details },
      mergeShops: { duplicateId: id, survivorId: id },
      settleShopReport: { id, accepted: true },
      suspendMember: { id, reason: "No" },
    };
    const withId = ["confirmShop", "closeShop", "reopenShop", "syncCity", "reinstateMember"];
    withId.push("hideComment", "restoreComment", "dismissCommentReports");

    const member = await site.member();
    for (const [client, code] of [
      [site.visitor(), "UNAUTHENTICATED"],
      [member, "FORBIDDEN"],
    ]) {
      for (const [name, input] of Object.entries(withInput)) {
        expect((await client.mutate(name, input)).code, name).toBe(code);
      }
      for (const name of withId) expect(await act(client, name, id), name).toBe(code);
    }
    const { viewer } = await member.data("{ viewer { isAdmin admin { backlog { comments } } } }");
    expect(viewer).toEqual({ isAdmin: false, admin: null });
  });

  test("is granted and revoked by command, for sessions that are already open", async () => {
    const other = await site.member();
    await site.command(["admin", "grant", other.email]);
    expect(await desk(other, "__typename")).toEqual({ __typename: "Admin" });
    await site.command(["admin", "revoke", other.email.toUpperCase()]);
    expect(await desk(other, "__typename")).toBeNull();
    expect(await latestLog(admin)).toMatchObject([
      { kind: "ADMIN_REVOKED", byCommand: true, admin: null, member: { id: other.id } },
    ]);
    expect(await site.command(["admin", "grant", "nobody@example.com"])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("No account has the address nobody@example.com"),
    });
  });

  test("leads to no type that holds a diary", async () => {
    const { __schema } = await admin.data(`{ __schema { types { name
      fields { type { name ofType { name ofType { name ofType { name } } } } } } } }`);
    const named = (type) => type.name ?? named(type.ofType);
    const reached = new Set(["Admin"]);
    for (const name of reached) {
      const { fields } = __schema.types.find((type) => type.name === name);
      for (const field of fields ?? []) reached.add(named(field.type));
    }
    expect(reached).toContain("Account");
    expect([...reached].filter((name) => /Viewer|Diary|Photo|Bag/.test(name))).toEqual([]);
  });
});

describe("a suggestion", () => {
  test("waits in the queue with its likely duplicates", async () => {
    const member = await site.member();
    const near = { longitude: 2.351, latitude: 48.86 };
    await suggest(member, { name: "Le Fictif", coordinates: near });
    const { suggestions } = await desk(
      admin,
      `suggestions(first: 1) { nodes { member { email } neighbors { shop { id } meters isLikelyDuplicate } } }`,
    );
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
    const approve = () => admin.mutate("approveSuggestion", { id }, SETTLED);
    const [first, second] = await Promise.all([approve(), approve()]);
    expect(second).toEqual(first);

    const fields = "id source verified type brand { id } openingHours";
    const { allShops } = await member.data(`{ allShops(cityId: "paris") { name ${fields} } }`);
    expect(allShops.filter(({ source }) => source === "MEMBER")).toEqual([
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
    expect((await waitForMail(site, member.email)).links).toContain(
      `${site.url}/shop/${first.shopId}`,
    );
    expect(await mailTo(site, member.email)).toHaveLength(1);
    expect((await admin.mutate("rejectSuggestion", { id, reason: "Late" })).code).toBe("CONFLICT");
  });

  test("is rejected with a reason, which the member reads in their language", async () => {
    const member = site.visitor();
    const email = "rejetee@example.com";
    await member.mutate("signUp", { email, password: "a long test phrase", locale: "FR" });
    const { id } = await suggest(member);
    expect(await admin.mutate("rejectSuggestion", { id, reason: " " })).toMatchObject(
      invalid("reason", "REQUIRED"),
    );
    await admin.mutate("rejectSuggestion", { id, reason: "Déjà <b>fermé</b>" });

    const mail = await waitForMail(site, email);
    expect(mail.subject).toBe("À propos de votre proposition");
    expect(mail.text).toContain("Déjà <b>fermé</b>");
    expect(mail.html).not.toContain("<b>fermé");
    const { viewer } = await member.data(`{ viewer { suggestions { nodes { ${SETTLED} } } } }`);
    expect(viewer.suggestions.nodes).toEqual([
      { status: "REJECTED", shopId: null, rejectionReason: "Déjà <b>fermé</b>" },
    ]);
    expect((await admin.mutate("approveSuggestion", { id })).code).toBe("CONFLICT");
    expect(await shopsByName(member, "paris")).not.toHaveProperty("Café Rêvé");
  });
});

describe("a comment", () => {
  const reported = async () =>
    (await desk(admin, "comments { nodes { id reports { reason } } }")).comments.nodes;
  const published = async () =>
    (await admin.data(`{ shop(id: "${shopId}") { comments { totalCount nodes { id } } } }`)).shop
      .comments;

  test("is reported once, hidden live for everyone, and restored", async () => {
    const [author, reader] = [await site.member(), await site.member()];
    const commentId = await comment(author, shopId, "Buy my beans");
    expect((await author.mutate("reportComment", { commentId })).code).toBe("FORBIDDEN");
    await reader.mutate("reportComment", { commentId, reason: "Spam" });
    await reader.mutate("reportComment", { commentId, reason: "Again" });
    expect(await reported()).toEqual([{ id: commentId, reports: [{ reason: "Spam" }] }]);

    const live = await reader.subscribe(
      `subscription { e: commentEvents(shopId: "${shopId}") { __typename } }`,
    );
    await act(admin, "hideComment", commentId);
    expect(await published()).toEqual({ totalCount: 0, nodes: [] });
    expect(await reported()).toEqual([]);
    expect((await reader.mutate("reportComment", { commentId })).code).toBe("NOT_FOUND");

    await act(admin, "restoreComment", commentId);
    expect(await published()).toEqual({ totalCount: 1, nodes: [{ id: commentId }] });
    await expect
      .poll(() => live.events.map(({ e }) => e.__typename))
      .toEqual(["Listening", "Deleted", "Listening"]);
    live.close();
    expect(await latestLog(admin, 2)).toMatchObject([
      { kind: "COMMENT_RESTORED", name: "Café Fictif", admin: { id: admin.id } },
      { kind: "COMMENT_HIDDEN", member: { id: author.id } },
    ]);
  });

  test("stays when its report is dismissed", async () => {
    const commentId = await comment(admin, shopId, "Too bitter");
    await (await site.member()).mutate("reportComment", { commentId });
    await act(admin, "dismissCommentReports", commentId);
    expect(await reported()).toEqual([]);
    expect((await published()).nodes).toContainEqual({ id: commentId });
  });
});

test("a suspended member is told why, and keeps only what is private", async () => {
  const member = await site.member("Spam_Fictif");
  const commentId = await comment(admin, shopId, "Fine");
  await admin.mutate("suspendMember", { id: member.id, reason: "Advertising" });
  expect((await waitForMail(site, member.email)).text).toContain("Advertising");

  const why = "... on UserError { reason }";
  for (const refusal of [
    await member.mutate("postComment", { shopId, text: "Hello" }, why),
    await member.mutate("rateShop", { shopId, stars: 1 }, why),
    await member.mutate("reportShop", { shopId, kind: "CLOSURE" }, why),
    await member.mutate("reportComment", { commentId }, why),
    await member.mutate("updateProfile", { fullName: "Buy Now" }, why),
  ]) {
    expect(refusal).toMatchObject({ code: "SUSPENDED", reason: "Advertising" });
  }
  expect((await suggest(member)).code).toBe("SUSPENDED");
  expect((await member.mutate("saveShop", { shopId, saved: true })).code).toBeUndefined();
  const sameName = { fullName: "Spam_Fictif", locale: "FR" };
  expect((await member.mutate("updateProfile", sameName)).code).toBeUndefined();
  const { members } = await desk(admin, `members(search: "M_F") { nodes { id suspensionReason } }`);
  expect(members.nodes).toEqual([{ id: member.id, suspensionReason: "Advertising" }]);

  await act(admin, "reinstateMember", member.id);
  expect(await comment(member, shopId, "Sorry")).toBeDefined();
  expect((await admin.mutate("suspendMember", { id: admin.id, reason: "?" })).code).toBe(
    "FORBIDDEN",
  );
});

test("the log is paged, and outlives the accounts that it names", async () => {
  const page = (args) => desk(admin, `log(${args}) { nodes { id } pageInfo { endCursor } }`);
  const first = (await page("first: 2")).log;
  const second = (await page(`first: 2, after: "${first.pageInfo.endCursor}"`)).log;
  expect([...first.nodes, ...second.nodes]).toEqual((await page("first: 4")).log.nodes);

  const [other, member] = [await site.admin(), await site.member()];
  await other.mutate("suspendMember", { id: member.id, reason: "Spam" });
  await site.sql("DELETE FROM users WHERE id IN ($1, $2)", [other.id, member.id]);
  expect(await latestLog(admin)).toEqual([
    { kind: "MEMBER_SUSPENDED", name: null, byCommand: false, admin: null, member: null },
  ]);
});
