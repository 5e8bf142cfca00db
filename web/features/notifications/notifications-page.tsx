import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { NOTIFICATION_DAYS } from "#server/domain/community/notifications.ts";
import { definePage, type PageData } from "#web/lib/page.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { PageHero } from "#web/ui/editorial/page-hero.tsx";
import { MembersOnly } from "#web/ui/feedback/members-only.tsx";
import { Card, Container } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";
import { MailChoices } from "./mail-choices.tsx";
import { NotificationList } from "./notification-list.tsx";

export const page = definePage({
  namespaces: ["notifications"],
  load: ({ i18n: { t } }): PageData => ({
    meta: {
      title: t("title", { ns: "notifications" }),
      description: t("lead", { ns: "notifications", days: NOTIFICATION_DAYS }),
      noIndex: true,
    },
  }),
  Component: NotificationsPage,
});

function NotificationsPage({ meta }: PageData): ReactNode {
  const { t } = useTranslation("notifications");
  const { member } = useAuth();
  return (
    <>
      <PageHero title={meta.title} lead={meta.description} />
      <Container paddingBottom={20}>
        <MembersOnly message={t("membersOnly")}>
          <styled.div
            display="grid"
            gridTemplateColumns={{ base: "minmax(0, 1fr)", lg: "minmax(0, 1fr) 22rem" }}
            gap={{ base: 10, lg: 16 }}
            alignItems="start"
          >
            {member && <NotificationList memberId={member.id} />}
            <Card as="section">
              <styled.h2 textStyle="subheading" marginBottom={2}>
                {t("mail.title")}
              </styled.h2>
              <MailChoices />
            </Card>
          </styled.div>
        </MembersOnly>
      </Container>
    </>
  );
}
