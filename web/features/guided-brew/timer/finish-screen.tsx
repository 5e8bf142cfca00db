import { CircleCheck, NotebookPen } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { useTranslation } from "react-i18next";
import { isBrewMethod } from "#server/domain/school/recipes.ts";
import { figuresIn } from "#server/domain/school/figures.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { paths } from "#web/lib/paths.ts";
import { Button, ButtonLink } from "#web/ui/button.ts";
import { Illustration } from "#web/ui/illustration.tsx";
import { Cluster, Column } from "#web/ui/layout.ts";
import { RecipeFigures } from "#web/ui/editorial/recipe-figures.tsx";
import {
  type Brew,
  diaryDraftOf,
  keepTiming,
  type Progress,
} from "#web/features/guided-brew/clock/brew.ts";
import { timedSeconds } from "#web/features/guided-brew/clock/schedule.ts";
import { focusFirst } from "./focus-first.ts";
import { type Guide, waterLabelOf } from "#web/features/guided-brew/guide.ts";
import { TimerSpread } from "./timer-spread.ts";
import type { BrewState } from "#web/features/guided-brew/clock/use-brew.ts";
import { clockTime } from "#server/domain/clock-time.ts";
import { useActiveStep } from "#web/lib/course/active-step.ts";
import { styled } from "#web/ui/styled.tsx";

const REOPENABLE_SECONDS = 120;

interface Props extends BrewState {
  brew: Brew;
  guide: Guide;
  progress: Progress;
}

export function FinishScreen({ brew, update, guide, progress }: Props): ReactNode {
  const { t } = useTranslation(["brew", "common"]);
  const { grams } = figuresIn(useLocale());
  const { recipe } = brew;
  const method = isBrewMethod(recipe.methodId) ? recipe.methodId : undefined;
  const isRecent = progress.position < timedSeconds(recipe) + REOPENABLE_SECONDS;
  const { step } = useActiveStep("timer");

  const markSeen = useEffectEvent(() => update(() => ({ ...brew, isSeen: true })));
  useEffect(() => markSeen(), []);

  return (
    <TimerSpread>
      <Illustration
        name={guide.illustration}
        alt=""
        aspectRatio={{ base: "16 / 9", md: "4 / 3" }}
        borderRadius="lg"
      />
      <Column gap={3}>
        <styled.h2 ref={focusFirst} tabIndex={-1} textStyle="title" outline="none">
          {t("finish.title")}
        </styled.h2>
        <styled.p color="muted">{guide.page?.closing}</styled.p>
        <RecipeFigures
          gridTemplateColumns="repeat(3, auto)"
          figures={[
            [t("coffee"), grams(recipe.doseGrams)],
            [t(waterLabelOf(recipe)), recipe.waterGrams ? grams(recipe.waterGrams) : "–"],
            [t("time"), clockTime(progress.taken)],
          ]}
        />
        <ButtonLink to={paths.newDiaryEntry(diaryDraftOf(guide.id, recipe, progress.taken))}>
          <NotebookPen />
          {t("finish.log")}
        </ButtonLink>
        {step?.result && (
          <ButtonLink to={paths.exercise(step.lessonId)} variant="outline">
            <CircleCheck />
            {t("common:exercise.back")}
          </ButtonLink>
        )}
        <Cluster css={{ "& > *": { flex: "auto" } }}>
          <ButtonLink to={paths.flavorWheel} variant="outline" size="sm">
            {t("finish.taste")}
          </ButtonLink>
          <ButtonLink to={paths.remedy({ method })} variant="outline" size="sm">
            {t("finish.troubleshoot")}
          </ButtonLink>
        </Cluster>
        <Cluster justifyContent="center" gap={0}>
          <Button variant="ghost" size="sm" onClick={() => update(() => null)}>
            {t("finish.again")}
          </Button>
          {isRecent && (
            <Button variant="ghost" size="sm" onClick={() => update(() => keepTiming(brew))}>
              {t("finish.keepTiming")}
            </Button>
          )}
        </Cluster>
      </Column>
    </TimerSpread>
  );
}
