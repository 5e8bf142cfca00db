import type { ReactNode, SubmitEvent } from "react";
import { useTranslation } from "react-i18next";
import { type Question as QuestionFacts, QUESTIONS } from "#web/content/quiz/facts.ts";
import { scoreQuiz } from "#web/content/quiz/scoring.ts";
import type { QuestionProse } from "#web/content/quiz/shape.ts";
import { showToast } from "#web/lib/toasts.ts";
import { Button } from "#web/ui/button.ts";
import { Column } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { Prose } from "#web/ui/editorial/prose.tsx";
import { Option } from "#web/ui/quiz/option.tsx";
import { styled } from "#web/ui/styled.tsx";
import { lessonPath, OPTION_INDEXES, useKnowledgeProgress } from "./knowledge-progress.ts";
import { Question } from "./question.tsx";

interface Props {
  question: QuestionFacts;
  prose: QuestionProse;
  onNext: () => void;
}

export function KnowledgeQuestion({ question, prose, onNext }: Props): ReactNode {
  const { t } = useTranslation("quizzes");
  const [{ index, answers, selected }, save] = useKnowledgeProgress();
  const answer = answers[index];
  const isAnswered = answer !== undefined;
  const isRight = answer === question.answer;
  const nextLabel = index === QUESTIONS.length - 1 ? "seeResults" : "nextQuestion";

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (isAnswered) {
      onNext();
    } else if (selected === undefined) {
      showToast({
        tone: "error",
        title: t("noSelection.title"),
        description: t("noSelection.text"),
      });
    } else {
      showToast(null);
      save({ index, answers: [...answers, selected] });
    }
  }

  function verdictOn(option: number): "right" | "wrong" | undefined {
    if (isAnswered && option === question.answer) return "right";
    return option === answer ? "wrong" : undefined;
  }

  return (
    <form onSubmit={submit}>
      <Column gap={6}>
        <Question
          index={index}
          total={QUESTIONS.length}
          title={prose.question}
          status={t("scoreSoFar", { score: scoreQuiz(answers).score })}
        >
          {OPTION_INDEXES.map((option) => (
            <Option
              key={option}
              label={prose.options[option]}
              isSelected={option === (answer ?? selected)}
              isLocked={isAnswered}
              verdict={verdictOn(option)}
              onSelect={() => save({ index, answers, selected: option })}
            />
          ))}
        </Question>
      </Column>
      <div role="status">
        {isAnswered && (
          <Column gap={1} alignItems="start" marginTop={6} animation="fade .25s">
            <styled.p textStyle="subheading" color={isRight ? "good" : "bad"}>
              {t(isRight ? "right" : "wrong")}
            </styled.p>
            <p>
              <Prose text={prose.explanation} />
            </p>
            {!isRight && <Link to={lessonPath(question.lesson)}>{prose.lessonLabel}</Link>}
          </Column>
        )}
      </div>
      <Button type="submit" marginTop={6} width={{ base: "full", sm: "auto" }}>
        {t(isAnswered ? nextLabel : "submit")}
      </Button>
    </form>
  );
}
