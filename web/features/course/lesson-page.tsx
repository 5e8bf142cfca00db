import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import { isLessonId, LESSON_IDS, type LessonId } from "#server/domain/school/course/outline.ts";
import { isFinished } from "#server/domain/school/course/progress.ts";
import { useProgress } from "#web/lib/course/use-progress.ts";
import { loadFlavorNames } from "#web/lib/guides/flavor-names.ts";
import { toApiLocale } from "#web/lib/i18n/locale.ts";
import { definePage, type LoadContext, type PageData } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { BackLink } from "#web/ui/back-link.tsx";
import { ButtonLink } from "#web/ui/button.ts";
import { Badge } from "#web/ui/chip.ts";
import { Notice } from "#web/ui/feedback/notice.ts";
import { Illustration } from "#web/ui/illustration.tsx";
import { Cluster, Column, Container } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";
import { LessonPageDocument, type WholeLessonFragment } from "./course.generated.ts";
import { Exercise, type Names } from "./exercise/exercise.tsx";
import { ClosingQuestions } from "./lesson/closing-questions.tsx";
import { LessonText } from "./lesson/lesson-text.tsx";
import { Sources } from "./lesson/sources.tsx";
import { missingMeta, MissingPage } from "./missing.tsx";
import { Widget } from "./widgets/widget.tsx";

interface Found {
  readonly id: LessonId;
  readonly lesson: WholeLessonFragment;
  readonly flavors: Names;
}

interface Data extends PageData {
  readonly found?: Found;
}

export const page = definePage({
  namespaces: ["course", "quizzes"],
  load,
  Component: ({ meta, found }) =>
    found ? <Lesson key={found.id} {...found} /> : <MissingPage meta={meta} />,
});

async function load(context: LoadContext): Promise<Data> {
  const { params, locale, query, i18n, urlOf } = context;
  const id = params.lessonId;
  if (!isLessonId(id)) return { meta: missingMeta(context) };

  const [{ lesson }, { flavors }] = await Promise.all([
    query(LessonPageDocument, { id, locale: toApiLocale(locale) }),
    loadFlavorNames(query, locale),
  ]);
  if (!lesson) return { meta: missingMeta(context) };

  const resource = {
    "@type": "LearningResource",
    name: lesson.title,
    description: lesson.summary,
    url: urlOf(paths.lesson(id)),
    inLanguage: LANGUAGE_TAGS[locale],
    timeRequired: `PT${lesson.minutes}M`,
    isAccessibleForFree: true,
    isPartOf: { "@type": "Course", name: i18n.t("course:title"), url: urlOf(paths.learn) },
  };
  return {
    meta: { title: lesson.title, description: lesson.summary, structuredData: [resource] },
    found: { id, lesson, flavors },
  };
}

function Lesson({ id, lesson, flavors }: Found): ReactNode {
  const { t } = useTranslation("course");
  const learner = useProgress();
  const isDone = isFinished(learner.progress, id);
  return (
    <Container as="article" maxWidth="44rem" paddingBlock={{ base: 6, md: 12 }}>
      <Column gap={10} _print={{ display: "block", "& > * + *": { marginTop: 8 } }}>
        <Column as="header">
          <BackLink to={paths.unit(lesson.unit.id)}>{lesson.unit.title}</BackLink>
          <Cluster gap={3} minHeight={6}>
            <styled.p textStyle="eyebrow" color="accent">
              {t("lesson.place", { number: lesson.number, total: LESSON_IDS.length })}
              {" · "}
              {t("minutes", { minutes: lesson.minutes })}
            </styled.p>
            {isDone && <Badge tone="good">{t("done")}</Badge>}
          </Cluster>
          <styled.h1 textStyle="hero" fontSize="clamp(2rem, 1.4rem + 2.8vw, 3.25rem)">
            {lesson.title}
          </styled.h1>
          <styled.p textStyle="lead">{lesson.summary}</styled.p>
          <Illustration
            name={`lessons/${id}`}
            alt={lesson.imageAlt}
            priority
            aspectRatio="3 / 2"
            marginTop={2}
            borderRadius="lg"
            _print={{ maxWidth: "24rem" }}
          />
        </Column>
        {lesson.sections.map(({ title, html, widget }, index) => (
          <Column as="section" key={index} _print={{ display: "block" }}>
            {title && (
              <styled.h2 textStyle="heading" _print={{ marginBottom: 3 }}>
                {title}
              </styled.h2>
            )}
            <LessonText html={html} />
            {widget && <Widget {...widget} />}
          </Column>
        ))}
        <Exercise id={id} lesson={lesson} flavors={flavors} progress={learner.progress} />
        <ClosingQuestions lessonId={id} questions={lesson.questions} {...learner} />
        <Onward lesson={lesson} isDone={isDone} />
        <Sources sources={lesson.sources} />
      </Column>
    </Container>
  );
}

function Onward({ lesson, isDone }: { lesson: WholeLessonFragment; isDone: boolean }): ReactNode {
  const { t } = useTranslation("course");
  const { unit, next } = lesson;
  const endsUnit = next?.unit.id !== unit.id;
  return (
    <Column as="nav" aria-label={t("lesson.onward")} _print={{ display: "none" }}>
      <div role="status">{isDone && <Notice tone="good">{t("lesson.finished")}</Notice>}</div>
      <Cluster gap={3}>
        {endsUnit && <ButtonLink to={paths.unitTest(unit.id)}>{t("test.take")}</ButtonLink>}
        {next && (
          <ButtonLink to={paths.lesson(next.id)} variant={endsUnit ? "outline" : "solid"}>
            {t("lesson.next", { title: next.title })}
            <ArrowRight />
          </ButtonLink>
        )}
        <ButtonLink to={paths.practice} variant="outline">
          {t("practice.title")}
        </ButtonLink>
      </Cluster>
    </Column>
  );
}
