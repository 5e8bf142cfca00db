/** An account's mail. None has the member's name, which a stranger could have chosen. */
import { prose as en } from "#server/content/account-mail/en.ts";
import { prose as fr } from "#server/content/account-mail/fr.ts";
import { prose as ja } from "#server/content/account-mail/ja.ts";
import { prose as zh } from "#server/content/account-mail/zh.ts";
import { ACCOUNT_PATHS, LINK_HOURS } from "#server/domain/accounts/account.ts";
import { DEFAULT_LOCALE, type Locale, localize, matchLocale } from "#server/domain/locales.ts";
import { type Member, signedOut } from "#server/modules/access/caller.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import type { OutgoingMail } from "#server/platform/mail/mail.ts";

const PROSE = { en, fr, zh, ja };

export interface Recipient {
  readonly email: string;
  readonly locale: Locale;
}

export async function recipientOf(tx: Tx, { id }: Member): Promise<Recipient> {
  const user = await tx.user.findUnique({ where: { id } });
  if (!user) throw signedOut();
  return { email: user.email, locale: matchLocale(user.locale) ?? DEFAULT_LOCALE };
}

export function linkMail(
  kind: keyof typeof LINK_HOURS,
  { email, locale }: Recipient,
  { siteUrl, token }: { siteUrl: string; token: string },
): OutgoingMail {
  const { subject, lead, button, footer } = PROSE[locale][kind];
  const hours = LINK_HOURS[kind];
  // Browsers send a fragment to nobody, so the token stays out of logs and Referer headers.
  const url = `${siteUrl}${localize(ACCOUNT_PATHS[kind], locale)}#${token}`;
  return {
    to: email,
    locale,
    subject,
    blocks: [lead, { button: { label: button, url } }],
    footer: {
      text: footer.replace("{hours}", String(hours)).replace("{minutes}", String(hours * 60)),
    },
  };
}

export function emailChangedMail({ email, locale }: Recipient, newEmail: string): OutgoingMail {
  const { subject, lead, warning } = PROSE[locale].emailChanged;
  return { to: email, locale, subject, blocks: [lead, { quote: newEmail }, warning] };
}

export function passwordChangedMail({ email, locale }: Recipient, siteUrl: string): OutgoingMail {
  const { subject, lead, warning, button } = PROSE[locale].passwordChanged;
  const url = siteUrl + localize(ACCOUNT_PATHS.forgotPassword, locale);
  return {
    to: email,
    locale,
    subject,
    blocks: [lead, warning, { button: { label: button, url } }],
  };
}
