import { prose as en } from "#server/content/moderation-mail/en.ts";
import { prose as fr } from "#server/content/moderation-mail/fr.ts";
import { prose as ja } from "#server/content/moderation-mail/ja.ts";
import type { ModerationMail } from "#server/content/moderation-mail/shape.ts";
import { prose as zh } from "#server/content/moderation-mail/zh.ts";
import { DEFAULT_LOCALE, localize, matchLocale } from "#server/domain/locales.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import type { Letter } from "#server/platform/mail/letter.ts";
import type { Platform } from "#server/platform/platform.ts";

const WORDS = { en, fr, zh, ja };

type Compose = (words: ModerationMail, urlOf: (path: string) => string) => Omit<Letter, "locale">;

/** Tells a member of an admin's decision, in their language, if the transaction commits. */
export async function notifyMember(
  { mail, publicUrl }: Platform,
  tx: Tx,
  memberId: string,
  compose: Compose,
): Promise<void> {
  const member = await tx.user.findUniqueOrThrow({ where: { id: memberId } });
  const locale = matchLocale(member.locale) ?? DEFAULT_LOCALE;
  const urlOf = (path: string): string => publicUrl() + localize(path, locale);
  await mail.enqueue(tx, { to: member.email, locale, ...compose(WORDS[locale], urlOf) });
}
