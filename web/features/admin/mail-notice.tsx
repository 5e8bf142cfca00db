import { useQuery } from "@apollo/client/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { Notice } from "#web/ui/feedback/notice.ts";
import { styled } from "#web/ui/styled.tsx";
import { MailQueueDocument } from "./admin.generated.ts";

const POLL_MILLISECONDS = 15_000;

/** Says why mail waits, if any does for a failure. */
export function MailNotice(): ReactNode {
  const { t } = useTranslation("admin");
  const language = LANGUAGE_TAGS[useLocale()];
  const { data } = useQuery(MailQueueDocument, { pollInterval: POLL_MILLISECONDS });
  const queue = data?.viewer?.admin?.mailQueue;
  if (!queue?.delay) return null;

  const { accountMails, bulkMails, delay } = queue;
  const time = new Date(delay.retryAt).toLocaleTimeString(language, { timeStyle: "short" });
  return (
    <Notice role="status" tone={delay.holdsAll ? "bad" : "neutral"} display="grid" gap={1}>
      <styled.p fontWeight="600">{t(delay.holdsAll ? "mail.held" : "mail.deferred")}</styled.p>
      <styled.samp lang="en" translate="no" overflowWrap="anywhere">
        {delay.reason}
      </styled.samp>
      <p>{t("mail.waiting", { accountMails, bulkMails, time })}</p>
    </Notice>
  );
}
