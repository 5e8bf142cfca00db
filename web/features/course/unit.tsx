import { Check, ClipboardCheck } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { TEST_QUESTIONS } from "#server/domain/school/course/outline.ts";
import {
  bestScore,
  hasDoneExercise,
  hasPassed,
  isFinished,
  type Progress,
} from "#server/domain/school/course/progress.ts";
import { paths } from "#web/lib/paths.ts";
import { ButtonLink } from "#web/ui/button.ts";
import { Badge } from "#web/ui/chip.ts";
import { Illustration } from "#web/ui/illustration.tsx";
import { Card, Cluster, Column } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { Box, styled } from "#web/ui/styled.tsx";
import type { LessonCardFragment, UnitFragment } from "./course.generated.ts";
import { Marker } from "./marker.ts";

interface Props {
  unit: UnitFragment;
  number: number;
  progress: Progress;
}

/** A unit's lessons and its test, as the outline shows them. */
export function Unit({ unit, number, progress }: Props): ReactNode {
  const { t } = useTranslation("course");
  const score = bestScore(progress, unit.id);
  return (
    <Column as="section" id={unit.id} gap={5}>
      <Column gap={1} maxWidth="measure">
        <styled.p textStyle="eyebrow" color="accent">
          {t("unit", { number })}
        </styled.p>
        <styled.h2 textStyle="title">{unit.title}</styled.h2>
        <styled.p color="muted">{unit.summary}</styled.p>
      </Column>
      <Box
        as="ol"
        display="grid"
        gridTemplateColumns={{ sm: "repeat(2, 1fr)", lg: "repeat(4, 1fr)" }}
        gap={{ base: 3, sm: 5 }}
      >
        {unit.lessons.map((lesson) => (
          <LessonCard key={lesson.id} lesson={lesson} progress={progress} />
        ))}
      </Box>
      <Cluster gap={3}>
        <ButtonLink to={paths.unitTest(unit.id)} variant="outline" size="sm">
          <ClipboardCheck />
          {t("test.title", { unit: unit.title })}
        </ButtonLink>
        {score !== undefined && (
          <Badge tone={hasPassed(progress, unit.id) ? "good" : "neutral"}>
            {t(hasPassed(progress, unit.id) ? "test.passed" : "test.best", {
              score,
              total: TEST_QUESTIONS,
            })}
          </Badge>
        )}
      </Cluster>
    </Column>
  );
}

function LessonCard(props: { lesson: LessonCardFragment; progress: Progress }): ReactNode {
  const { lesson, progress } = props;
  const { t } = useTranslation("course");
  const isDone = isFinished(progress, lesson.id);
  return (
    <Card as="li" padded={false} display="flex" flexDirection={{ sm: "column" }}>
      <Illustration
        name={`lessons/${lesson.id}`}
        alt=""
        flexShrink={0}
        alignSelf="start"
        width={{ base: 24, sm: "full" }}
        margin={{ base: 3, sm: 0 }}
        marginRight={0}
        borderRadius={{ base: "md", sm: "0" }}
        aspectRatio={{ base: "4 / 3", sm: "3 / 2" }}
      />
      <Column gap={1.5} flex="1" padding={{ base: 3, sm: 4 }}>
        <styled.h3 textStyle="subheading">
          <Link to={paths.lesson(lesson.id)} variant="card">
            {lesson.title}
          </Link>
        </styled.h3>
        <styled.p fontSize="sm" color="muted" hideBelow="sm">
          {lesson.summary}
        </styled.p>
        <Cluster marginTop="auto" paddingTop={{ sm: 2 }} fontSize="xs" color="muted">
          <Marker isDone={isDone}>
            {isDone ? <Check role="img" aria-label={t("done")} /> : lesson.number}
          </Marker>
          {t("minutes", { minutes: lesson.minutes })}
          {hasDoneExercise(progress, lesson.id) && <Badge tone="good">{t("exercise.done")}</Badge>}
        </Cluster>
      </Column>
    </Card>
  );
}
