import { type ReactNode, useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Progress } from "#server/domain/school/course/progress.ts";
import type { Learner } from "#web/lib/course/use-progress.ts";
import { paths } from "#web/lib/paths.ts";
import { Button } from "#web/ui/button.ts";
import { Bullets } from "#web/ui/editorial/elements.ts";
import { ProgressBar } from "#web/ui/feedback/progress-bar.ts";
import { Card, Cluster, Column } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { styled } from "#web/ui/styled.tsx";
import type { BankQuestion } from "./bank.ts";
import { QuestionForm } from "./question-form.tsx";
import { useRound } from "./use-round.ts";

interface Props extends Learner {
  /** What the tab remembers it by. */
  name: string;
  bank: readonly BankQuestion[];
  /** The ids of a new round's questions. */
  draw: () => string[];
  /** What else to record with the last answer. */
  onScore?: (score: number, at: string) => Partial<Progress>;
  intro: ReactNode;
  startLabel: string;
  verdict: (score: number) => ReactNode;
  againLabel: string;
  /** Buttons beside the one for another round. */
  children: ReactNode;
}

/** A few questions, one at a time, and then the score. */
export function Round({ name, bank, draw, progress, record, onScore, ...words }: Props): ReactNode {
  const { t } = useTranslation(["quizzes", "course"]);
  const round = useRound(name, bank, progress);
  const { questions, answers, index } = round;
  const question = questions[index];
  const missed = questions.filter(({ options }, at) => !options[answers[at] ?? -1]?.isCorrect);
  const score = questions.length - missed.length;
  const isLast = index === questions.length - 1;

  const card = useRef<HTMLDivElement>(null);
  const [moves, setMoves] = useState(0);
  useEffect(() => {
    if (moves > 0) card.current?.querySelector<HTMLElement>("[tabindex='-1']")?.focus();
  }, [moves]);

  function move(change: () => void): void {
    change();
    setMoves(moves + 1);
  }
  const start = (): void => move(() => round.start(draw()));

  function answer({ id, options }: BankQuestion, option: number): void {
    const isCorrect = options[option]?.isCorrect === true;
    round.answer(option);
    record((at) => ({
      answers: [{ id, at, isCorrect }],
      ...(isLast && onScore?.(score + Number(isCorrect), at)),
    }));
  }

  return (
    <Card ref={card} display="flex" flexDirection="column" gap={4}>
      {questions.length === 0 && (
        <>
          {words.intro}
          <noscript>{t("needsScript")}</noscript>
          <Button alignSelf={{ sm: "start" }} onClick={start}>
            {words.startLabel}
          </Button>
        </>
      )}
      {question && (
        <>
          <styled.h2 textStyle="eyebrow" color="muted">
            {t("position", { number: index + 1, total: questions.length })}
          </styled.h2>
          <ProgressBar aria-label={t("progress")} value={answers.length} max={questions.length} />
          <QuestionForm
            key={question.id}
            question={question}
            answer={answers[index]}
            onAnswer={(option) => answer(question, option)}
            next={{ label: t(isLast ? "seeResults" : "nextQuestion"), go: () => move(round.next) }}
          >
            <Link to={paths.lesson(question.lesson.id)}>
              {t("course:round.from", { title: question.lesson.title })}
            </Link>
          </QuestionForm>
        </>
      )}
      {questions.length > 0 && !question && (
        <>
          <styled.h2 tabIndex={-1} textStyle="title" outline="none">
            {t("score", { score, total: questions.length })}
          </styled.h2>
          {words.verdict(score)}
          <WorthRereading missed={missed} />
          <Cluster gap={3}>
            <Button onClick={start}>{words.againLabel}</Button>
            {words.children}
          </Cluster>
        </>
      )}
    </Card>
  );
}

function WorthRereading({ missed }: { missed: readonly BankQuestion[] }): ReactNode {
  const { t } = useTranslation("course");
  const lessons = new Map(missed.map(({ lesson }) => [lesson.id, lesson.title]));
  return (
    lessons.size > 0 && (
      <Column gap={1}>
        <styled.h3 fontWeight="700">{t("round.reread")}</styled.h3>
        <Bullets>
          {[...lessons].map(([id, title]) => (
            <li key={id}>
              <Link to={paths.lesson(id)}>{title}</Link>
            </li>
          ))}
        </Bullets>
      </Column>
    )
  );
}
