import { waitForMail } from "#tests/support/outbox.ts";
import type { Api } from "./api.ts";

export const ACCOUNT = `{ viewer { id email fullName locale timezone isAdmin
  accessTokens { id name scopes lastCharacters createdAt expiresAt }
  savedShops { nodes { id } } suggestions { nodes { id name status } } } }`;

export async function fillCafes(member: Api, admin: Api, shopId: string) {
  await member.mutate("rateShop", { shopId, stars: 4 });
  await member.mutate("saveShop", { shopId, saved: true });
  await member.mutate("reportShop", { shopId, kind: "CORRECTION", text: "テストの訂正" });
  const comment = { shopId, text: "測試留言：很安靜。" };
  const { id } = await member.mutate("postComment", comment, "... on Comment { id }");
  await admin.mutate("reportComment", { commentId: id, reason: "Signalement d’essai" });

  const suggestion = await member.mutate(
    "suggestShop",
    {
      cityId: "tokyo",
      name: "架空喫茶",
      localAddress: "東京都試験区1-2-3",
      englishAddress: "1-2-3 Test Ward, Tokyo",
      coordinates: { longitude: 139.7, latitude: 35.68 },
      features: ["WIFI", "LATTE_ART"],
      openingHours: "Mo-Fr 08:00-18:00",
    },
    "... on ShopSuggestion { id }",
  );
  await admin.mutate("approveSuggestion", { id: suggestion.id });
  await admin.call(`syncCity(id: "paris")`);
}

/** Sends an issue to one confirmed reader. */
export async function fillNewsletter(admin: Api, dataDir: string) {
  const [site, email] = [{ env: { DATA_DIR: dataDir } }, "test.reader@example.com"];
  await admin.mutate("subscribeToNewsletter", { email, locale: "JA" });
  const { links } = await waitForMail(site, email);
  const token = new URL(links[0]).searchParams.get("token");
  await admin.call(`confirmNewsletterSubscription(token: "${token}")`);

  const editions = [
    { locale: "EN", subject: "Test issue", markdown: "A **test**." },
    { locale: "JA", subject: "テスト号", markdown: "これはテストです。" },
  ];
  const issue = await admin.mutate(
    "saveNewsletterIssue",
    { editions },
    "... on NewsletterIssue { id }",
  );
  await admin.call(`sendNewsletterIssue(id: "${issue.id}")`);
  await waitForMail(site, email, 2);
}
