import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import {
  isUnitId,
  TEST_PASS_SCORE,
  TEST_QUESTIONS,
  type UnitId,
  UNITS,
} from "#server/domain/school/course/outline.ts";
import { bestScore, nextLessonId } from "#server/domain/school/course/progress.ts";
import { useProgress } from "#web/lib/course/use-progress.ts";
import { toApiLocale } from "#web/lib/i18n/locale.ts";
import { definePage, type LoadContext, type PageData } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { ButtonLink } from "#web/ui/button.ts";
import { styled } from "#web/ui/styled.tsx";
import { CourseFrame } from "./course-frame.tsx";
import { UnitTestDocument } from "./course.generated.ts";
import { missingMeta, MissingPage } from "./missing.tsx";
import { bankOf, type BankQuestion, shuffled } from "./questions/bank.ts";
import { Round } from "./questions/round.tsx";

interface Found {
  readonly id: UnitId;
  readonly bank: readonly BankQuestion[];
}

interface Data extends PageData {
  readonly found?: Found;
}

const RULES = { total: TEST_QUESTIONS, pass: TEST_PASS_SCORE };

export const page = definePage({
  namespaces: ["course", "quizzes"],
  load,
  Component: ({ meta, found }) =>
    found ? <UnitTest key={found.id} meta={meta} {...found} /> : <MissingPage meta={meta} />,
});

async function load(context: LoadContext): Promise<Data> {
  const { params, locale, query, i18n } = context;
  const t = i18n.getFixedT(locale, "course");
  const id = params.unitId;
  if (!isUnitId(id)) return { meta: missingMeta(context) };
  const { courseUnit } = await query(UnitTestDocument, { id, locale: toApiLocale(locale) });
  if (!courseUnit) return { meta: missingMeta(context) };

  const words = { ...RULES, unit: courseUnit.title };
  return {
    meta: { title: t("test.title", words), description: t("test.lead", words) },
    found: { id, bank: bankOf(courseUnit.lessons) },
  };
}

function UnitTest({ meta, id, bank }: PageData & Found): ReactNode {
  const { t } = useTranslation("course");
  const { progress, record } = useProgress();
  const best = bestScore(progress, id);
  const nextId = nextLessonId(progress);

  /** As many from each lesson. */
  function draw(): string[] {
    const drawn = UNITS[id].flatMap((lessonId) =>
      shuffled(bank.filter(({ lesson }) => lesson.id === lessonId)).slice(
        0,
        TEST_QUESTIONS / UNITS[id].length,
      ),
    );
    return shuffled(drawn).map((question) => question.id);
  }

  return (
    <CourseFrame title={meta.title}>
      <Round
        name={id}
        bank={bank}
        draw={draw}
        progress={progress}
        record={record}
        onScore={(score, at) => ({ tests: [{ id, at, score }] })}
        intro={
          <>
            <p>{meta.description}</p>
            {best !== undefined && (
              <styled.p color="muted">{t("test.best", { ...RULES, score: best })}</styled.p>
            )}
          </>
        }
        startLabel={t("test.start")}
        verdict={(score) => (
          <p>{t(score >= TEST_PASS_SCORE ? "test.passedText" : "test.failedText", RULES)}</p>
        )}
        againLabel={t("test.again")}
      >
        <ButtonLink to={nextId ? paths.lesson(nextId) : paths.courseRecord} variant="outline">
          {t(nextId ? "nextLesson" : "record.title")}
        </ButtonLink>
      </Round>
    </CourseFrame>
  );
}
