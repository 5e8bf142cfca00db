import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { paths } from "#web/lib/paths.ts";
import { ButtonLink } from "#web/ui/button.ts";
import { Cluster } from "#web/ui/layout.ts";
import { PageHero } from "#web/ui/editorial/page-hero.tsx";

interface Props {
  eyebrow?: string;
  title: string;
  message: string;
  hasHomeLink?: boolean;
  /** Ways on, besides the link home. */
  children?: ReactNode;
}

/** A whole page for something that is missing or broken. */
export function DeadEnd({
  eyebrow,
  title,
  message,
  hasHomeLink = true,
  children,
}: Props): ReactNode {
  const { t } = useTranslation();
  const illustration = { name: "scenes/lost", alt: "" };
  return (
    <PageHero eyebrow={eyebrow} title={title} lead={message} illustration={illustration}>
      <Cluster gap={3}>
        {hasHomeLink && <ButtonLink to={paths.home}>{t("actions.backHome")}</ButtonLink>}
        {children}
      </Cluster>
    </PageHero>
  );
}
