/** Apart from the form, so that the home page fetches it only when someone subscribes. */
import { checkEmail } from "#server/domain/accounts/account.ts";
import type { Locale } from "#server/domain/locales.ts";
import { toApiLocale } from "#web/lib/i18n/locale.ts";
import { mutate } from "#web/lib/api/mutate.ts";
import { SubscribeToNewsletterDocument } from "./subscribe.generated.ts";

export type Outcome = "subscribed" | "duplicate" | "invalid" | "failed";

export async function subscribe(email: string, locale: Locale): Promise<Outcome> {
  if (checkEmail(email)) return "invalid";
  const input = { email, locale: toApiLocale(locale) };
  const result = (await mutate(SubscribeToNewsletterDocument, { input }))?.result;
  if (result?.__typename === "NewsletterSubscription") return "subscribed";
  return result?.code === "ALREADY_SUBSCRIBED" ? "duplicate" : "failed";
}
