import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { usePagedQuery } from "#web/lib/api/use-paged-query.ts";
import { definePage, type PageData } from "#web/lib/page.ts";
import { OwnComments } from "#web/ui/community/conversation/own-comments.tsx";
import { PagedList } from "#web/ui/feedback/paged-list.tsx";
import { Container } from "#web/ui/layout.ts";
import { MembersOnly } from "#web/ui/feedback/members-only.tsx";
import { PageHero } from "#web/ui/editorial/page-hero.tsx";
import { styled } from "#web/ui/styled.tsx";
import { OwnAnswerList } from "./answers/own-answer-list.tsx";
import { OwnCityRequests } from "./cities/own-city-requests.tsx";
import { LatestSaved, OwnLists } from "./lists/own-lists.tsx";
import { OwnSuggestionsDocument } from "./my-cafes-page.generated.ts";
import { SuggestionList } from "./suggest/suggestion-list.tsx";

export const page = definePage({
  namespaces: ["cafes", "conversation", "lists"],
  load: ({ i18n: { t } }): PageData => ({
    meta: { title: t("nav.myCafes"), description: t("mine.lead", { ns: "cafes" }), noIndex: true },
  }),
  Component: MyCafesPage,
});

const Heading = styled("h2", { base: { textStyle: "heading", marginBottom: 4 } });

function MyCafesPage({ meta }: PageData): ReactNode {
  const { t } = useTranslation("cafes");

  return (
    <>
      <PageHero title={meta.title} lead={meta.description} />
      <Container display="grid" gridTemplateColumns="minmax(0, 1fr)" gap={12} paddingBottom={20}>
        <MembersOnly message={t("mine.membersOnly")}>
          <section>
            <Heading>{t("mine.lists")}</Heading>
            <OwnLists />
          </section>
          <section>
            <Heading>{t("mine.saved")}</Heading>
            <LatestSaved />
          </section>
          <section>
            <Heading>{t("mine.answers")}</Heading>
            <OwnAnswerList />
          </section>
          <section>
            <Heading>{t("mine.title", { ns: "conversation" })}</Heading>
            <OwnComments />
          </section>
          <section>
            <Heading>{t("mine.suggestions")}</Heading>
            <OwnSuggestions />
          </section>
          <section>
            <Heading>{t("mine.cities")}</Heading>
            <OwnCityRequests />
          </section>
        </MembersOnly>
      </Container>
    </>
  );
}

function OwnSuggestions(): ReactNode {
  const { t } = useTranslation("cafes");
  const own = usePagedQuery(OwnSuggestionsDocument, {}, ({ viewer }) => viewer?.page);
  return (
    <PagedList query={own} empty={<styled.p color="muted">{t("mine.noneSuggested")}</styled.p>}>
      {(suggestions) => <SuggestionList suggestions={suggestions} />}
    </PagedList>
  );
}
