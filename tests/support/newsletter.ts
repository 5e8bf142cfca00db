import {
  ConfirmNewsletterSubscriptionDocument,
  NewsletterIssueDocument,
  SaveNewsletterIssueDocument,
  SubscribeToNewsletterDocument,
} from "#tests/operations/newsletter.generated.ts";
import type { Client } from "./client.ts";

export function subscribe(client: Client, email: string, locale = "EN") {
  return client.run(SubscribeToNewsletterDocument, { input: { email, locale } });
}

export function confirm(client: Client, mail: { links: string[] }) {
  const token = new URL(mail.links[0]).searchParams.get("token");
  return client.outcomeOf(ConfirmNewsletterSubscriptionDocument, { token });
}

export async function saveIssue(admin: Client, editions: object[], id?: string) {
  return admin.run(SaveNewsletterIssueDocument, { input: { id, editions } });
}

export async function readIssue(admin: Client, id: string, locale = "EN") {
  return (await admin.run(NewsletterIssueDocument, { id, locale })).admin.newsletterIssue;
}
