import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "react-router-dom";
import { useAuth } from "#web/lib/session/auth.tsx";
import { definePage, type PageData } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { ButtonLink } from "#web/ui/button.ts";
import { EmptyState } from "#web/ui/feedback/empty-state.tsx";
import { Column, Container } from "#web/ui/layout.ts";
import { Loading } from "#web/ui/feedback/loading.tsx";
import { MembersOnly } from "#web/ui/feedback/members-only.tsx";
import { OnDemand } from "#web/ui/feedback/on-demand.tsx";
import { Box, styled } from "#web/ui/styled.tsx";
import { MailNotice } from "./mail-notice.tsx";
import { SectionMenu } from "./section-menu.tsx";
import { REPORTS, type Section, sectionNamed } from "./sections.ts";

export const page = definePage({
  namespaces: ["admin", "cafes"],
  load: ({ i18n: { t } }): PageData => ({
    meta: { title: t("nav.admin"), description: t("lead", { ns: "admin" }), noIndex: true },
  }),
  Component: AdminPage,
});

function AdminPage({ meta }: PageData): ReactNode {
  const { t } = useTranslation(["admin", "common"]);
  const { member } = useAuth();
  const isModerator = member?.canModerate && !member.isAdmin;
  return (
    <Container paddingTop={{ base: 6, md: 10 }} paddingBottom={20} minHeight="70vh">
      <styled.h1 textStyle="title" marginBottom={{ base: 5, md: 8 }}>
        {isModerator ? t("common:nav.moderation") : meta.title}
      </styled.h1>
      <MembersOnly message={t("signIn")}>
        {member?.isAdmin && <Sections />}
        {isModerator && (
          <Column as="section" gap={5} maxWidth="52rem">
            <SectionBody section={REPORTS} />
          </Column>
        )}
        {!member?.isAdmin && !isModerator && (
          <EmptyState message={t("forbidden")}>
            <ButtonLink to={paths.home}>{t("actions.backHome", { ns: "common" })}</ButtonLink>
          </EmptyState>
        )}
      </MembersOnly>
    </Container>
  );
}

function Sections(): ReactNode {
  const [search] = useSearchParams();
  const section = sectionNamed(search.get("section"));
  return (
    <Box
      display="grid"
      gridTemplateColumns={{ base: "minmax(0, 1fr)", lg: "14rem minmax(0, 1fr)" }}
      gap={{ base: 6, lg: 12 }}
      alignItems="start"
    >
      <SectionMenu current={section} />
      <Column as="section" gap={5}>
        <MailNotice />
        <SectionBody section={section} />
      </Column>
    </Box>
  );
}

function SectionBody({ section }: { section: Section }): ReactNode {
  const { t } = useTranslation("admin");
  return (
    <>
      <styled.h2 textStyle="heading">{t(`sections.${section.id}`)}</styled.h2>
      <OnDemand key={section.id} fallback={<Loading />}>
        <section.Component />
      </OnDemand>
    </>
  );
}
