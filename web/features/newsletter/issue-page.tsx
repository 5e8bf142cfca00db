import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { definePage, type LoadContext, type PageData, type PageProps } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { siteName } from "#web/lib/site-name.ts";
import { BackLink } from "#web/ui/back-link.tsx";
import { ButtonLink } from "#web/ui/button.ts";
import { Markdown } from "#web/ui/editorial/markdown.ts";
import { DeadEnd } from "#web/ui/feedback/dead-end.tsx";
import { Column, Container } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";
import { ArchivedIssueDocument, type ArchivedIssueQuery } from "./archive.generated.ts";
import { Invitation } from "./invitation.tsx";
import { SentOn } from "./sent-on.tsx";

interface Data extends PageData {
  readonly issue: ArchivedIssueQuery["archivedIssue"];
}

export const page = definePage({ namespaces: ["archive"], load, Component: IssuePage });

async function load({ params, locale, query, i18n, urlOf }: LoadContext): Promise<Data> {
  const t = i18n.getFixedT(locale, "archive");
  const { archivedIssue: issue } = await query(ArchivedIssueDocument, {
    id: params.issueId ?? "",
    locale: toApiLocale(locale),
  });
  if (!issue) {
    const [title, description] = [t("missing.title"), t("missing.message")];
    return { meta: { status: 404, title, description }, issue };
  }
  const description = issue.summary || t("lead");
  const article = {
    "@type": "Article",
    headline: issue.subject,
    description,
    datePublished: issue.sentAt,
    author: { "@type": "Organization", name: siteName(), url: urlOf(paths.home) },
    url: urlOf(paths.archivedIssue(issue.id)),
    inLanguage: issue.language,
  };
  return { meta: { title: issue.subject, description, structuredData: [article] }, issue };
}

function IssuePage({ meta, issue, widgets }: Data & PageProps): ReactNode {
  const { t } = useTranslation(["archive", "common"]);
  const readersLanguage = LANGUAGE_TAGS[useLocale()];
  if (!issue) {
    return (
      <DeadEnd title={meta.title} message={meta.description} hasHomeLink={false}>
        <ButtonLink to={paths.newsletterArchive}>{t("common:nav.newsletterArchive")}</ButtonLink>
      </DeadEnd>
    );
  }

  return (
    <>
      <Container as="article" maxWidth="44rem" paddingBlock={{ base: 8, md: 14 }}>
        <BackLink to={paths.newsletterArchive}>{t("common:nav.newsletterArchive")}</BackLink>
        <Column gap={3} marginBlock={8} paddingBottom={8} borderBottomWidth="1px">
          <SentOn iso={issue.sentAt} />
          <styled.h1 lang={issue.language} textStyle="title">
            {issue.subject}
          </styled.h1>
          {issue.language !== readersLanguage && (
            <styled.p color="muted" fontSize="sm">
              {t("untranslated")}
            </styled.p>
          )}
        </Column>
        <Markdown lang={issue.language} dangerouslySetInnerHTML={{ __html: issue.html }} />
      </Container>
      <Invitation>{widgets.subscribe}</Invitation>
    </>
  );
}
