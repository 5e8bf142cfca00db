import { memo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { SOCIAL_NETWORKS } from "#server/domain/site/frontend.ts";
import { GRAPHQL_PATH } from "#server/domain/site/public-api.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { paths } from "#web/lib/paths.ts";
import { useSettings } from "#web/lib/settings.ts";
import { Cluster, Column, Container } from "#web/ui/layout.ts";
import { ExternalLink, Link } from "#web/ui/link.tsx";
import { styled } from "#web/ui/styled.tsx";
import { Logo } from "./logo.tsx";
import { FOOTER_PAGES } from "./navigation.ts";

const NETWORK_NAMES = { facebook: "Facebook", instagram: "Instagram", x: "X", youtube: "YouTube" };

export const Footer = memo(function Footer(): ReactNode {
  const { t } = useTranslation();
  const locale = useLocale();
  const { cities, social, contactEmail } = useSettings();

  return (
    <styled.footer
      bg="espresso"
      colorScheme="dark"
      color="ink"
      fontSize="sm"
      _print={{ display: "none" }}
    >
      <Container
        display="grid"
        gridTemplateColumns={{ base: "1fr 1fr", md: "2fr 1fr 1fr 2fr" }}
        gap={{ base: 8, md: 10 }}
        paddingBlock={{ base: 12, md: 16 }}
      >
        <Column gridColumn={{ base: "1 / -1", md: "auto" }} alignItems="flex-start">
          <Logo />
          <styled.p color="muted">{t("footer.description")}</styled.p>
          <Cluster gap={4}>
            {SOCIAL_NETWORKS.filter((network) => social[network]).map((network) => (
              <ExternalLink key={network} href={social[network]}>
                {NETWORK_NAMES[network]}
              </ExternalLink>
            ))}
          </Cluster>
          <ExternalLink href={GRAPHQL_PATH}>{t("footer.api")}</ExternalLink>
        </Column>

        <Links
          title={t("footer.quickLinks")}
          links={FOOTER_PAGES.map((page) => [paths[page], t(`nav.${page}`)])}
        />
        <Links
          title={t("nav.cities")}
          links={[
            ...cities.map(({ id, name }): [string, string] => [paths.map(id), name[locale]]),
            [paths.cities, t("cities.more")],
          ]}
        />

        <Column gridColumn={{ base: "1 / -1", md: "auto" }} gap={2}>
          <Title>{t("footer.stayInTouch")}</Title>
          <Link to={paths.newsletter}>{t("footer.newsletter")}</Link>
          <Link to={paths.newsletterArchive} variant="plain" color="muted">
            {t("nav.newsletterArchive")}
          </Link>
          {contactEmail && (
            <p>
              {t("footer.contact")}{" "}
              <ExternalLink href={`mailto:${contactEmail}`}>{contactEmail}</ExternalLink>
            </p>
          )}
        </Column>
      </Container>
      <Container>
        <Cluster justifyContent="space-between" color="muted" borderTopWidth="1px" paddingBlock={6}>
          <p suppressHydrationWarning>
            {t("footer.copyright", { year: new Date().getFullYear() })}
          </p>
          <Cluster columnGap={6}>
            <Link to={paths.communityRules} variant="plain">
              {t("nav.communityRules")}
            </Link>
            <Link to={paths.privacy} variant="plain">
              {t("nav.privacy")}
            </Link>
          </Cluster>
        </Cluster>
      </Container>
    </styled.footer>
  );
});

const Title = styled("h2", { base: { textStyle: "eyebrow", marginBottom: 1 } });

function Links({
  title,
  links,
}: {
  title: string;
  links: [to: string, label: string][];
}): ReactNode {
  return (
    <Column as="nav" aria-label={title} gap={2} alignItems="flex-start">
      <Title>{title}</Title>
      {links.map(([to, label]) => (
        <Link key={to} to={to} variant="plain" color="muted">
          {label}
        </Link>
      ))}
    </Column>
  );
}
