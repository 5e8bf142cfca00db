import { type ReactNode, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import { nextLessonId } from "#server/domain/school/course/progress.ts";
import { useProgress } from "#web/lib/course/use-progress.ts";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { definePage, type LoadContext, type PageData } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { ButtonLink } from "#web/ui/button.ts";
import { styled } from "#web/ui/styled.tsx";
import { CourseFrame } from "./course-frame.tsx";
import { QuestionBankDocument } from "./course.generated.ts";
import { bankOf, type BankQuestion } from "./questions/bank.ts";
import { practiceRound, type Review, reviewsOf } from "./questions/review.ts";
import { Round } from "./questions/round.tsx";

interface Data extends PageData {
  readonly bank: readonly BankQuestion[];
}

export const page = definePage({
  namespaces: ["course", "quizzes"],
  load,
  Component: PracticePage,
});

async function load({ locale, query, i18n }: LoadContext): Promise<Data> {
  const t = i18n.getFixedT(locale, "course");
  const { lessons } = await query(QuestionBankDocument, { locale: toApiLocale(locale) });
  return {
    meta: { title: t("practice.title"), description: t("practice.lead") },
    bank: bankOf(lessons),
  };
}

function PracticePage({ meta, bank }: Data): ReactNode {
  const { t } = useTranslation("course");
  const { progress, record } = useProgress();
  const reviews = useMemo(() => reviewsOf(bank, progress), [bank, progress]);
  const nextId = nextLessonId(progress);
  const standing = <Standing reviews={reviews} total={bank.length} />;
  return (
    <CourseFrame title={meta.title}>
      <Round
        name="practice"
        bank={bank}
        draw={() => practiceRound(bank, progress, new Date())}
        progress={progress}
        record={record}
        intro={
          <>
            <p>{meta.description}</p>
            {standing}
          </>
        }
        startLabel={t("practice.start")}
        verdict={() => standing}
        againLabel={t("practice.again")}
      >
        {nextId && (
          <ButtonLink to={paths.lesson(nextId)} variant="outline">
            {t("nextLesson")}
          </ButtonLink>
        )}
      </Round>
    </CourseFrame>
  );
}

function Standing({ reviews, total }: { reviews: readonly Review[]; total: number }): ReactNode {
  const { t } = useTranslation("course");
  const day = new Intl.DateTimeFormat(LANGUAGE_TAGS[useLocale()], {
    month: "long",
    day: "numeric",
  });
  const [now] = useState(() => new Date());
  const [soonest] = reviews;
  if (!soonest) return <styled.p color="muted">{t("practice.none")}</styled.p>;

  const count = reviews.filter(({ due, wasMissed }) => wasMissed || due <= now).length;
  return (
    <styled.ul color="muted">
      <li>{t("practice.met", { met: reviews.length, total })}</li>
      <li>
        {count > 0
          ? t("practice.due", { count })
          : t("practice.nextDue", { day: day.format(soonest.due) })}
      </li>
    </styled.ul>
  );
}
