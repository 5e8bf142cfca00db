import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import { LESSON_IDS } from "#server/domain/school/course/outline.ts";
import { nextLessonId, type Progress } from "#server/domain/school/course/progress.ts";
import { useProgress } from "#web/lib/course/use-progress.ts";
import { toApiLocale } from "#web/lib/i18n/locale.ts";
import { definePage, type LoadContext, type PageData } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { siteName } from "#web/lib/site-name.ts";
import { Button, ButtonLink } from "#web/ui/button.ts";
import { NextSteps } from "#web/ui/editorial/next-steps.tsx";
import { PageHero } from "#web/ui/editorial/page-hero.tsx";
import { ProgressBar } from "#web/ui/feedback/progress-bar.ts";
import { Cluster, Column, Container } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";
import { CourseOutlineDocument, type UnitFragment } from "./course.generated.ts";
import { Unit } from "./unit.tsx";

interface Data extends PageData {
  readonly units: readonly UnitFragment[];
}

export const page = definePage({ namespaces: ["course"], load, Component: CoursePage });

async function load({ locale, query, i18n, urlOf }: LoadContext): Promise<Data> {
  const t = i18n.getFixedT(locale, "course");
  const { courseUnits } = await query(CourseOutlineDocument, { locale: toApiLocale(locale) });
  const [title, description] = [t("title"), t("lead")];
  const course = {
    "@type": "Course",
    name: title,
    description,
    url: urlOf(paths.learn),
    inLanguage: LANGUAGE_TAGS[locale],
    isAccessibleForFree: true,
    provider: { "@type": "Organization", name: siteName() },
  };
  return { meta: { title, description, structuredData: [course] }, units: courseUnits };
}

function CoursePage({ meta, units }: Data): ReactNode {
  const { t } = useTranslation(["course", "common"]);
  const { progress } = useProgress();
  return (
    <>
      <PageHero
        eyebrow={meta.title}
        title={t("heading")}
        lead={meta.description}
        illustration={{ name: "scenes/course", alt: "" }}
      >
        <Standing units={units} progress={progress} />
      </PageHero>
      <Container>
        <Column gap={{ base: 12, md: 16 }}>
          {units.map((unit, index) => (
            <Unit key={unit.id} unit={unit} number={index + 1} progress={progress} />
          ))}
          <styled.p fontSize="sm" color="muted" maxWidth="measure">
            {t("provenance")}
          </styled.p>
        </Column>
      </Container>
      <NextSteps
        title={t("onward.title")}
        text={t("onward.text")}
        links={[
          { to: paths.practice, label: t("practice.title") },
          { to: paths.courseRecord, label: t("record.title") },
          { to: paths.dictionary, label: t("common:nav.dictionary") },
        ]}
      />
    </>
  );
}

function Standing({ units, progress }: Pick<Data, "units"> & { progress: Progress }): ReactNode {
  const { t } = useTranslation(["course", "common"]);
  const { member, loading, setDialogOpen } = useAuth();
  const nextId = nextLessonId(progress);
  const next = units.flatMap(({ lessons }) => lessons).find(({ id }) => id === nextId);
  const counts = { done: progress.lessons.length, total: LESSON_IDS.length };
  return (
    <Column maxWidth="30rem">
      <Cluster gap={3}>
        {next ? (
          <ButtonLink to={paths.lesson(next.id)}>
            {counts.done > 0 ? t("lesson.next", { title: next.title }) : t("start")}
          </ButtonLink>
        ) : (
          <ButtonLink to={paths.courseRecord}>{t("record.title")}</ButtonLink>
        )}
        <ButtonLink to={paths.practice} variant="outline">
          {t("practice.title")}
        </ButtonLink>
      </Cluster>
      <Column as="label" gap={1.5} fontSize="sm" color="muted">
        {t("finishedLessons", counts)}
        <ProgressBar value={counts.done} max={counts.total} />
      </Column>
      {counts.done > 0 && !member && !loading && (
        <Cluster fontSize="sm" color="muted">
          <p>{t("inBrowser")}</p>
          <Button variant="outline" size="sm" onClick={() => setDialogOpen(true)}>
            {t("common:account.signIn")}
          </Button>
        </Cluster>
      )}
    </Column>
  );
}
