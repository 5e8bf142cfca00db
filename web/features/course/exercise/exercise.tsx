import { Check } from "lucide-react";
import { lazy, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { EXERCISES } from "#server/domain/school/course/exercises.ts";
import type { LessonId } from "#server/domain/school/course/outline.ts";
import type { Progress } from "#server/domain/school/course/progress.ts";
import type { WholeLessonFragment } from "#web/features/course/course.generated.ts";
import { LessonText } from "#web/features/course/lesson/lesson-text.tsx";
import { Marker } from "#web/features/course/marker.ts";
import { paths } from "#web/lib/paths.ts";
import { textStore } from "#web/lib/storage/store.ts";
import { useStore } from "#web/lib/storage/use-store.ts";
import { Button } from "#web/ui/button.ts";
import { Chip } from "#web/ui/chip.ts";
import { OnDemand } from "#web/ui/feedback/on-demand.tsx";
import { Card, Cluster, Column } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { Box, styled } from "#web/ui/styled.tsx";
import { type Step, useSteps } from "./use-steps.ts";

const Cups = lazy(async () => ({ default: (await import("./cups.tsx")).Cups }));

const brewerStore = textStore("beanbelt.course-brewer");

/** By id, in the page's language. */
export type Names = Readonly<Partial<Record<string, string>>>;

interface Props {
  id: LessonId;
  lesson: WholeLessonFragment;
  flavors: Names;
  progress: Progress;
}

export function Exercise({ id, lesson: { title, exercise }, flavors, progress }: Props): ReactNode {
  const { t } = useTranslation("course");
  const { brewers } = EXERCISES[id];
  const [preferred, prefer] = useStore(brewerStore);
  const brewer = brewers.find((one) => one === preferred) ?? brewers[0];
  const steps = useSteps({ id, title, steps: exercise.steps }, progress, brewer);
  const cups = steps.filter(({ tool }) => tool === "timer" || tool === "diary");

  return (
    <Card
      as="section"
      id="exercise"
      display="flex"
      flexDirection="column"
      gap={5}
      marginInline={-2}
    >
      <div>
        <styled.p textStyle="eyebrow" color="accent" marginBottom={2}>
          {t(steps.every(({ done }) => done) ? "exercise.done" : "exercise.title")}
        </styled.p>
        <styled.h2 textStyle="heading">{exercise.title}</styled.h2>
      </div>
      <LessonText html={exercise.introHtml} />
      {brewers.length > 0 && (
        <styled.fieldset _print={{ display: "none" }}>
          <styled.legend fontSize="sm" fontWeight="600" marginBottom={2}>
            {t("exercise.brewer")}
          </styled.legend>
          <Cluster>
            {brewers.map((one) => (
              <Chip key={one} aria-pressed={one === brewer} onClick={() => prefer(one)}>
                {t(`exercise.brewers.${one}`)}
              </Chip>
            ))}
          </Cluster>
        </styled.fieldset>
      )}
      <ol>
        {steps.map((step, index) => (
          <StepRow key={step.id} step={step} number={index + 1} flavors={flavors} />
        ))}
      </ol>
      {cups.some(({ done }) => done) && (
        <OnDemand>
          <Cups steps={cups} flavors={flavors} />
        </OnDemand>
      )}
      <LessonText html={exercise.closingHtml} />
    </Card>
  );
}

function StepRow(props: { step: Step; number: number; flavors: Names }): ReactNode {
  const { step, number, flavors } = props;
  const { t } = useTranslation("course");
  const { done } = step;
  return (
    <Box as="li" display="flex" gap={3} paddingBlock={4} borderTopWidth="1px">
      <Marker isDone={done !== undefined}>
        {done ? <Check role="img" aria-label={t("done")} /> : number}
      </Marker>
      <Column gap={1} alignItems="start">
        <styled.h3 id={step.id} textStyle="subheading">
          {step.label}
        </styled.h3>
        <LessonText html={step.html} />
        <Cluster gap={4} marginTop={2}>
          <Button
            size="sm"
            variant={done ? "outline" : "solid"}
            aria-describedby={step.id}
            onClick={step.start}
          >
            {t(done ? "exercise.again" : `exercise.open.${step.tool}`)}
          </Button>
          {done?.flavorId && <Link to={paths.flavor(done.flavorId)}>{flavors[done.flavorId]}</Link>}
          {done?.bagId && <Link to={paths.bag(done.bagId)}>{t("exercise.yourBag")}</Link>}
          {done?.shopId && <Link to={paths.shop(done.shopId)}>{t("exercise.yourCafe")}</Link>}
        </Cluster>
      </Column>
    </Box>
  );
}
