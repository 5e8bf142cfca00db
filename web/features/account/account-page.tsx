import { useQuery } from "@apollo/client/react";
import { type ReactNode, useEffect, useId } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "react-router-dom";
import { ACCOUNT_EXPORT_PATH } from "#server/domain/accounts/account.ts";
import { definePage, type PageData } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { Button } from "#web/ui/button.ts";
import { CountBrews } from "#web/ui/community/count-brews.tsx";
import { DownloadLink } from "#web/ui/download-link.tsx";
import { Spread } from "#web/ui/editorial/elements.ts";
import { EmptyState } from "#web/ui/feedback/empty-state.tsx";
import { Column, Container } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { Loading } from "#web/ui/feedback/loading.tsx";
import { MembersOnly } from "#web/ui/feedback/members-only.tsx";
import { PageHero } from "#web/ui/editorial/page-hero.tsx";
import { styled } from "#web/ui/styled.tsx";
import { AccessTokens } from "./tokens/access-tokens.tsx";
import { AccountDocument } from "./account.generated.ts";
import { DeletionForm } from "./deletion-form.tsx";
import { EmailForm } from "./email-form.tsx";
import { MutedList } from "./muted-list.tsx";
import { PasswordForm } from "./password-form.tsx";
import { ProfileForm } from "./profile-form.tsx";
import { PublicPage } from "./public-page/public-page.tsx";
import { SessionList } from "./session-list.tsx";

export const page = definePage({
  namespaces: ["account", "auth", "recipes", "reporting"],
  load: ({ i18n: { t } }): PageData => ({
    meta: { title: t("nav.account"), description: t("lead", { ns: "account" }), noIndex: true },
  }),
  Component: AccountPage,
});

function AccountPage({ meta }: PageData): ReactNode {
  const { t } = useTranslation("account");
  return (
    <>
      <PageHero title={meta.title} lead={meta.description} />
      <Container paddingBottom={12}>
        <MembersOnly message={t("membersOnly")}>
          <Settings />
        </MembersOnly>
      </Container>
    </>
  );
}

function Settings(): ReactNode {
  const { t } = useTranslation(["account", "common", "recipes", "reporting"]);
  const { data, previousData, loading, refetch } = useQuery(AccountDocument);
  const account = (data ?? previousData)?.viewer;

  if (!account && loading) return <Loading minHeight="16rem" />;
  if (!account) {
    return (
      <EmptyState message={t("common:errorPage.message")}>
        <Button onClick={() => void refetch()}>{t("common:actions.retry")}</Button>
      </EmptyState>
    );
  }
  return (
    <>
      <Section title={t("profile.title")} lead={t("profile.lead")}>
        <ProfileForm profile={account} />
      </Section>
      <Section anchor="public-page" title={t("publicPage.title")} lead={t("publicPage.lead")}>
        <PublicPage {...account} />
      </Section>
      <Section title={t("recipes:counting.title")} lead={t("recipes:counting.lead")}>
        <CountBrews />
      </Section>
      <Section title={t("reporting:muted.title")} lead={t("reporting:muted.lead")}>
        <MutedList members={account.mutedMembers} />
      </Section>
      <Section title={t("email.title")} lead={t("email.lead", { email: account.email })}>
        <EmailForm />
      </Section>
      <Section title={t("common:bell.name")} lead={t("notifications.lead")}>
        <Link to={paths.notifications} alignSelf="flex-start">
          {t("notifications.action")}
        </Link>
      </Section>
      <Section title={t("password.title")} lead={t("password.lead")}>
        <PasswordForm email={account.email} />
      </Section>
      <Section title={t("sessions.title")} lead={t("sessions.lead")}>
        <SessionList sessions={account.sessions} />
      </Section>
      <Section title={t("tokens.title")} lead={t("tokens.lead")}>
        <AccessTokens tokens={account.accessTokens} />
      </Section>
      <Section title={t("download.title")} lead={t("download.lead")}>
        <DownloadLink href={ACCOUNT_EXPORT_PATH} alignSelf="flex-start">
          {t("download.action")}
        </DownloadLink>
        <Link to={paths.privacy} alignSelf="flex-start">
          {t("download.privacy")}
        </Link>
      </Section>
      <Section title={t("deletion.title")} lead={t("deletion.lead")}>
        <DeletionForm isOnlyAdmin={account.admin?.adminCount === 1} />
      </Section>
    </>
  );
}

interface SectionProps {
  /** The hash of the address that opens the page here. */
  anchor?: string;
  title: string;
  lead: string;
  children: ReactNode;
}

function Section({ anchor, title, lead, children }: SectionProps): ReactNode {
  const id = useId();
  // The section comes after the page has loaded, too late for the browser to scroll to it.
  const isTarget = useLocation().hash === `#${anchor}`;
  useEffect(() => {
    if (isTarget) document.getElementById(id)?.scrollIntoView();
  }, [isTarget, id]);
  return (
    <Spread
      as="section"
      aria-labelledby={id}
      wide="second"
      borderTopWidth="1px"
      paddingBlock={{ base: 8, md: 12 }}
    >
      <Column gap={2}>
        <styled.h2 id={id} textStyle="heading">
          {title}
        </styled.h2>
        <styled.p color="muted">{lead}</styled.p>
      </Column>
      <Column maxWidth="32rem">{children}</Column>
    </Spread>
  );
}
