import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { definePage, type PageData } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { ButtonLink } from "#web/ui/button.ts";
import { DeadEnd } from "#web/ui/feedback/dead-end.tsx";

export const page = definePage({
  load: ({ i18n: { t } }): PageData => ({
    meta: { status: 404, title: t("notFound.title"), description: t("notFound.message") },
  }),
  Component: NotFoundPage,
});

function NotFoundPage({ meta }: PageData): ReactNode {
  const { t } = useTranslation();
  return (
    <DeadEnd eyebrow="404" title={meta.title} message={meta.description}>
      <ButtonLink to={paths.search} variant="outline">
        {t("nav.search")}
      </ButtonLink>
    </DeadEnd>
  );
}
