import { type ReactNode, type SubmitEvent, useId, useState } from "react";
import { useTranslation } from "react-i18next";
import type { QuestionFragment } from "#web/features/course/course.generated.ts";
import { Button } from "#web/ui/button.ts";
import { Column } from "#web/ui/layout.ts";
import { Option } from "#web/ui/quiz/option.tsx";
import { styled } from "#web/ui/styled.tsx";

interface Props {
  question: QuestionFragment;
  /** The index of the option that was given. */
  answer: number | undefined;
  onAnswer: (option: number) => void;
  /** What its button does once it is answered. */
  next?: { label: string; go: () => void };
  /** Under the explanation. */
  children?: ReactNode;
}

export function QuestionForm({ question, answer, onAnswer, next, children }: Props): ReactNode {
  const { t } = useTranslation(["quizzes", "course"]);
  const headingId = useId();
  const [selected, setSelected] = useState<number>();
  const [isUnchosen, setUnchosen] = useState(false);
  const { text, options, explanation } = question;
  const isAnswered = answer !== undefined;
  const isRight = isAnswered && options[answer]?.isCorrect === true;
  const isSpent = isAnswered && !next;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setUnchosen(selected === undefined);
    if (isAnswered) next?.go();
    else if (selected !== undefined) onAnswer(selected);
  }

  return (
    <styled.form onSubmit={submit} breakInside="avoid">
      <styled.h3 id={headingId} tabIndex={-1} textStyle="subheading" outline="none">
        {text}
      </styled.h3>
      <Column role="radiogroup" aria-labelledby={headingId} gap={2} marginTop={3}>
        {options.map((option, index) => (
          <Option
            key={index}
            label={option.text}
            isSelected={index === (answer ?? selected)}
            isLocked={isAnswered}
            verdict={
              isAnswered && option.isCorrect ? "right" : index === answer ? "wrong" : undefined
            }
            onSelect={() => setSelected(index)}
          />
        ))}
      </Column>
      <div role="status">
        {isUnchosen && selected === undefined && (
          <styled.p color="bad" marginTop={3}>
            {t("noSelection.text")}
          </styled.p>
        )}
        {isAnswered && (
          <Column gap={1} alignItems="start" marginTop={4} animation="fade .25s">
            <styled.p fontWeight="700" color={isRight ? "good" : "bad"}>
              {t(isRight ? "right" : "wrong")}
            </styled.p>
            <p>{explanation}</p>
            {children}
          </Column>
        )}
      </div>
      <noscript>
        <styled.details marginTop={3}>
          <summary>{t("course:lesson.showAnswer")}</summary>
          <styled.p fontWeight="700">{options.find(({ isCorrect }) => isCorrect)?.text}</styled.p>
          <p>{explanation}</p>
        </styled.details>
      </noscript>
      {/* A spent button stays, unseen, so that the keyboard goes on from here. */}
      <Button
        type="submit"
        variant={next ? "solid" : "outline"}
        size={next ? "md" : "sm"}
        marginTop={4}
        aria-disabled={isSpent}
        tabIndex={isSpent ? -1 : undefined}
        srOnly={isSpent || undefined}
      >
        {isAnswered && next ? next.label : t("submit")}
      </Button>
    </styled.form>
  );
}
