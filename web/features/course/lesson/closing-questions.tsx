import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import { isFinished } from "#server/domain/school/course/progress.ts";
import type { QuestionFragment } from "#web/features/course/course.generated.ts";
import { QuestionForm } from "#web/features/course/questions/question-form.tsx";
import type { Learner } from "#web/lib/course/use-progress.ts";
import { Column } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";

interface Props extends Learner {
  lessonId: string;
  questions: readonly QuestionFragment[];
}

/** Answering them all, on one device or several, finishes the lesson. */
export function ClosingQuestions({ lessonId, questions, progress, record }: Props): ReactNode {
  const { t } = useTranslation("course");
  const [chosen, setChosen] = useState<Partial<Record<string, number>>>({});

  const isAnswered = ({ id }: QuestionFragment): boolean =>
    progress.answers.some((given) => given.id === id);
  const isNewlyFinished = questions.every(isAnswered) && !isFinished(progress, lessonId);
  const finish = useEffectEvent(() => record((at) => ({ lessons: [{ id: lessonId, at }] })));
  useEffect(() => {
    if (isNewlyFinished) finish();
  }, [isNewlyFinished]);

  function answer({ id, options }: QuestionFragment, option: number): void {
    setChosen({ ...chosen, [id]: option });
    record((at) => ({ answers: [{ id, at, isCorrect: options[option]?.isCorrect === true }] }));
  }

  return (
    <Column as="section" id="questions" gap={8}>
      <div>
        <styled.h2 textStyle="heading">{t("lesson.questions")}</styled.h2>
        <styled.p color="muted" marginTop={1} _print={{ display: "none" }}>
          {t("lesson.questionsText")}
        </styled.p>
      </div>
      {questions.map((question) => (
        <QuestionForm
          key={question.id}
          question={question}
          answer={chosen[question.id]}
          onAnswer={(option) => answer(question, option)}
        />
      ))}
    </Column>
  );
}
