import { waitForMail } from "#tests/support/outbox.ts";
import type { Api } from "./api.ts";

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
  await admin.call(`publishNewsletterIssue(id: "${issue.id}", published: true)`);
}
