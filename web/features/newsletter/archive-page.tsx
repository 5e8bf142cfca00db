import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import { type Connection, usePagedQuery } from "#web/lib/api/use-paged-query.ts";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { definePage, type PageData, type PageProps } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { PageHero } from "#web/ui/editorial/page-hero.tsx";
import { EmptyState } from "#web/ui/feedback/empty-state.tsx";
import { PagedList } from "#web/ui/feedback/paged-list.tsx";
import { Column, Container } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { styled } from "#web/ui/styled.tsx";
import { type IssueHeadingFragment, NewsletterArchiveDocument } from "./archive.generated.ts";
import { Invitation } from "./invitation.tsx";
import { SentOn } from "./sent-on.tsx";

interface Data extends PageData {
  readonly latest: Connection<IssueHeadingFragment>;
}

export const page = definePage({
  namespaces: ["archive"],
  async load({ locale, query, i18n, urlOf }): Promise<Data> {
    const t = i18n.getFixedT(locale, "archive");
    const data = await query(NewsletterArchiveDocument, { locale: toApiLocale(locale) });
    const [title, description] = [i18n.t("nav.newsletterArchive"), t("lead")];
    const collection = {
      "@type": "CollectionPage",
      name: title,
      description,
      url: urlOf(paths.newsletterArchive),
      inLanguage: LANGUAGE_TAGS[locale],
    };
    return {
      meta: { title, description, structuredData: [collection] },
      latest: data.newsletterArchive,
    };
  },
  Component: ArchivePage,
});

function ArchivePage({ meta, latest, widgets }: Data & PageProps): ReactNode {
  const { t } = useTranslation("archive");
  const locale = toApiLocale(useLocale());
  const query = usePagedQuery(
    NewsletterArchiveDocument,
    { locale },
    (data) => data.newsletterArchive,
  );
  return (
    <>
      <PageHero title={meta.title} lead={meta.description} />
      <Container paddingBottom={{ base: 10, md: 16 }}>
        <PagedList
          query={{ ...query, list: query.list ?? latest }}
          empty={<EmptyState message={t("empty")} />}
        >
          {(issues) => (
            <ol>
              {issues.map((issue) => (
                <Row key={issue.id} {...issue} />
              ))}
            </ol>
          )}
        </PagedList>
      </Container>
      <Invitation>{widgets.subscribe}</Invitation>
    </>
  );
}

function Row({ id, sentAt, language, subject, summary }: IssueHeadingFragment): ReactNode {
  return (
    <styled.li
      position="relative"
      display="grid"
      gridTemplateColumns={{ base: "minmax(0, 1fr)", md: "14rem minmax(0, 1fr)" }}
      alignItems="baseline"
      gap={2}
      paddingBlock={6}
      borderTopWidth="1px"
    >
      <SentOn iso={sentAt} />
      <Column lang={language} gap={2} maxWidth="measure">
        <styled.h2 textStyle="heading">
          <Link to={paths.archivedIssue(id)} variant="card">
            {subject}
          </Link>
        </styled.h2>
        {summary && <styled.p color="muted">{summary}</styled.p>}
      </Column>
    </styled.li>
  );
}
