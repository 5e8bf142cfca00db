import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LANGUAGE_NAMES, LANGUAGE_TAGS } from "#server/domain/locales.ts";
import { isBlank } from "#server/domain/newsletter/newsletter.ts";
import { Quote } from "#web/features/admin/rows.ts";
import type { Draft } from "#web/lib/drafts/use-draft.ts";
import { Notice } from "#web/ui/feedback/notice.ts";
import { DiscardButton } from "#web/ui/forms/draft-notices.tsx";
import { styled } from "#web/ui/styled.tsx";
import type { Editions } from "./use-issue-draft.ts";

interface Props {
  draft: Draft<Editions>;
  /** Otherwise it was deleted. */
  wasSent: boolean;
}

/** Unsaved text of an issue that can no longer be edited, for the admin to copy. */
export function Leftover({ draft, wasSent }: Props): ReactNode {
  const { t } = useTranslation(["mailings", "common"]);
  if (!draft.isDirty) return null;
  return (
    <Notice role="alert" overflowWrap="anywhere">
      <p>{t(wasSent ? "leftover.sent" : "leftover.deleted")}</p>
      {Object.values(draft.values)
        .filter((edition) => !isBlank(edition))
        .map(({ locale, subject, markdown }) => (
          <Quote key={locale} lang={LANGUAGE_TAGS[locale]}>
            <styled.p fontWeight="700">
              {LANGUAGE_NAMES[locale]} · {subject}
            </styled.p>
            {markdown}
          </Quote>
        ))}
      <DiscardButton draft={draft} size="sm">
        {t("common:drafts.discard")}
      </DiscardButton>
    </Notice>
  );
}
