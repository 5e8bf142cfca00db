import { Rss } from "lucide-react";
import type { PropsWithChildren, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { FEED_TYPE, feedPath } from "#server/domain/newsletter/newsletter.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { Spread } from "#web/ui/editorial/elements.ts";
import { Band, Cluster, Column, Container } from "#web/ui/layout.ts";
import { ExternalLink } from "#web/ui/link.tsx";
import { styled } from "#web/ui/styled.tsx";

/** The two ways to get the next issue: the form that it is given, and the feed. */
export function Invitation({ children }: PropsWithChildren): ReactNode {
  const { t } = useTranslation("archive");
  return (
    <Band tone="sunken" _print={{ display: "none" }}>
      <Container>
        <Spread wide="first" alignItems="center">
          <Column maxWidth="34rem">
            <styled.h2 textStyle="title">{t("invitation.title")}</styled.h2>
            <styled.p textStyle="lead">{t("invitation.text")}</styled.p>
            <Cluster color="accent">
              <Rss />
              <ExternalLink href={feedPath(useLocale())} type={FEED_TYPE}>
                {t("invitation.feed")}
              </ExternalLink>
            </Cluster>
          </Column>
          {children}
        </Spread>
      </Container>
    </Band>
  );
}
