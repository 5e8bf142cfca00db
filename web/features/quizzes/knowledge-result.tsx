import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { type OptionIndex, QUESTIONS } from "#web/content/quiz/facts.ts";
import { resultOf } from "#web/content/quiz/scoring.ts";
import type { QuizProse } from "#web/content/quiz/shape.ts";
import { paths } from "#web/lib/paths.ts";
import { Cluster, Column } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { Box, styled } from "#web/ui/styled.tsx";
import { lessonPath } from "./knowledge-progress.ts";
import { ResultActions } from "./result-actions.tsx";
import { StepHeading } from "./step-heading.ts";

interface Props {
  prose: QuizProse;
  score: number;
  /** Absent when the score came by a link. */
  answers?: readonly OptionIndex[];
  onRestart: () => void;
}

export function KnowledgeResult({ prose, score, answers, onRestart }: Props): ReactNode {
  const { t } = useTranslation("quizzes");
  const { percent, band } = resultOf(score);
  const { title, text } = prose.results[band];
  const scoreText = t("score", { score, total: QUESTIONS.length });
  const missed = answers ? QUESTIONS.filter(({ answer }, index) => answers[index] !== answer) : [];

  return (
    <Column gap={6}>
      <Cluster gap={7}>
        <ScoreRing score={score} label={t("percent", { percent })} />
        <Column gap={1} flex="1 1 14rem">
          <styled.p textStyle="eyebrow" color="accent">
            {t(answers ? "ownScore" : "sharedScore")}
          </styled.p>
          <StepHeading textStyle="title" scrollMarginTop="15rem">
            {title}
          </StepHeading>
          <styled.p textStyle="lead">{scoreText}</styled.p>
        </Column>
      </Cluster>
      <p>{text}</p>
      <ResultActions
        path={paths.quizScore(score)}
        title={scoreText}
        isOwn={answers !== undefined}
        onRestart={onRestart}
      />
      {missed.length > 0 && (
        <div>
          <styled.h3 textStyle="heading" marginBlock={3}>
            {prose.reviewTitle}
          </styled.h3>
          <ul>
            {missed.map(({ id, answer, lesson }) => (
              <styled.li key={id} paddingBlock={3} borderTopWidth="1px">
                <styled.p color="muted">{prose.questions[id].question}</styled.p>
                <Cluster justifyContent="space-between" rowGap={0}>
                  <styled.span fontWeight="600">{prose.questions[id].options[answer]}</styled.span>
                  <Link to={lessonPath(lesson)}>{prose.questions[id].lessonLabel}</Link>
                </Cluster>
              </styled.li>
            ))}
          </ul>
        </div>
      )}
    </Column>
  );
}

/** One arc a question, filled for each right answer. */
function ScoreRing({ score, label }: { score: number; label: string }): ReactNode {
  return (
    <Box display="grid" placeItems="center" width="10rem" css={{ "& > *": { gridArea: "1 / 1" } }}>
      <styled.svg aria-hidden viewBox="-50 -50 100 100" width="full" rotate="-90deg" fill="none">
        {QUESTIONS.map(({ id }, index) => (
          <styled.g key={id} stroke={index < score ? "accent" : "line"}>
            <circle
              r={45}
              strokeWidth={8}
              pathLength={QUESTIONS.length}
              strokeDasharray={`0.92 ${QUESTIONS.length}`}
              strokeDashoffset={-index - 0.04}
            />
          </styled.g>
        ))}
      </styled.svg>
      <styled.p textStyle="title">{label}</styled.p>
    </Box>
  );
}
