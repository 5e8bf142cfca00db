import { useQuery } from "@apollo/client/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Locale } from "#server/domain/locales.ts";
import { toApiLocale } from "#web/lib/i18n/locale.ts";
import { Loading } from "#web/ui/feedback/loading.tsx";
import { Notice } from "#web/ui/feedback/notice.ts";
import { styled } from "#web/ui/styled.tsx";
import { NewsletterPreviewDocument } from "./newsletter.generated.ts";

/** The saved issue, exactly as it is mailed. */
export function Preview({ id, locale }: { id: string; locale: Locale }): ReactNode {
  const { t } = useTranslation(["mailings", "common"]);
  // Not cached: it is a whole mail, and every save changes it.
  const { data, loading } = useQuery(NewsletterPreviewDocument, {
    variables: { id, locale: toApiLocale(locale) },
    fetchPolicy: "no-cache",
  });
  const html = data?.viewer?.admin?.issue?.preview;
  if (loading) return <Loading height="36rem" />;
  if (!html) return <Notice tone="bad">{t("common:errors.tryLater")}</Notice>;
  return (
    <styled.iframe
      title={t("preview")}
      sandbox=""
      srcDoc={html}
      width="full"
      height="36rem"
      border="1px solid {colors.edge}"
      borderRadius="md"
    />
  );
}
