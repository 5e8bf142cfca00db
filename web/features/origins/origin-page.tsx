import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { definePage } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { ButtonLink } from "#web/ui/button.ts";
import { DeadEnd } from "#web/ui/feedback/dead-end.tsx";
import { Band, Cluster, Container } from "#web/ui/layout.ts";
import { OriginGallery } from "#web/ui/editorial/origin-gallery.tsx";
import { SectionHeading } from "#web/ui/editorial/section-heading.tsx";
import { loadOrigin, type OriginData } from "./load-origin.ts";
import { OriginArticle } from "./origin-article.tsx";

export const page = definePage({
  namespaces: ["origins"],
  load: loadOrigin,
  Component: OriginPage,
});

function OriginPage({ meta, origins, guide }: OriginData): ReactNode {
  const { t } = useTranslation("origins");
  return (
    <>
      {guide ? (
        <OriginArticle key={guide.origin.id} {...guide} origins={origins} />
      ) : (
        <DeadEnd eyebrow="404" title={meta.title} message={meta.description} />
      )}
      <Band _print={{ display: "none" }}>
        <Container>
          <SectionHeading title={t("others")} />
          <OriginGallery origins={origins.filter(({ id }) => id !== guide?.origin.id)} />
          <Cluster gap={3} marginTop={10}>
            <ButtonLink to={paths.varieties} variant="outline">
              {t("toVarieties")}
            </ButtonLink>
            <ButtonLink to={paths.quiz} variant="outline">
              {t("toQuiz")}
            </ButtonLink>
          </Cluster>
        </Container>
      </Band>
    </>
  );
}
