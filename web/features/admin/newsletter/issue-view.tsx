import { useQuery } from "@apollo/client/react";
import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { DEFAULT_LOCALE, type Locale } from "#server/domain/locales.ts";
import { paths } from "#web/lib/paths.ts";
import { EmptyState } from "#web/ui/feedback/empty-state.tsx";
import { Link } from "#web/ui/link.tsx";
import { Loading } from "#web/ui/feedback/loading.tsx";
import { Editor } from "./editor.tsx";
import { LanguageChips } from "./language-chips.tsx";
import { type IssueFragment, NewsletterIssueDocument } from "./newsletter.generated.ts";
import { Preview } from "./preview.tsx";
import { Progress } from "./progress.tsx";

const POLL_MILLISECONDS = 1000;

export function IssueView({ id }: { id: string }): ReactNode {
  const { t } = useTranslation(["mailings", "common"]);
  const { data, previousData, loading, error, startPolling, stopPolling } = useQuery(
    NewsletterIssueDocument,
    { variables: { id }, fetchPolicy: "no-cache" },
  );
  const [justSent, setJustSent] = useState<IssueFragment>();
  const fetched = (data ?? previousData)?.viewer?.admin?.issue;
  const issue = fetched?.status === "DRAFT" ? (justSent ?? fetched) : fetched;

  const isSending = issue?.status === "SENDING";
  useEffect(() => {
    if (!isSending) return undefined;
    startPolling(POLL_MILLISECONDS);
    return stopPolling;
  }, [isSending, startPolling, stopPolling]);

  function body(): ReactNode {
    if (issue?.status === "DRAFT") return <Editor issue={issue} onSent={setJustSent} />;
    if (issue) return <SentIssue issue={issue} />;
    if (loading) return <Loading />;
    return <EmptyState message={t(error ? "common:errorPage.message" : "missing")} />;
  }

  return (
    <>
      <Link to={paths.adminSection("newsletter")} alignSelf="start">
        {t("back")}
      </Link>
      {body()}
    </>
  );
}

function SentIssue({ issue }: { issue: IssueFragment }): ReactNode {
  const [locale, setLocale] = useState<Locale>(DEFAULT_LOCALE);
  return (
    <>
      <Progress issue={issue} />
      <LanguageChips current={locale} onChoose={setLocale} />
      <Preview id={issue.id} locale={locale} />
    </>
  );
}
