import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Recipe } from "#server/domain/diary/recipe.ts";
import { figuresIn } from "#server/domain/school/figures.ts";
import type { GuidedBrewProse } from "#web/content/guided-brew/shape.ts";
import { clockTime } from "#server/domain/clock-time.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { Badge } from "#web/ui/chip.ts";
import { PourChart } from "#web/ui/diary/pour-chart.tsx";
import { Band, Cluster, Column, Container } from "#web/ui/layout.ts";
import { NumberedSteps } from "#web/ui/editorial/numbered-steps.ts";
import { Prose } from "#web/ui/editorial/prose.tsx";
import { styled } from "#web/ui/styled.tsx";
import { scheduleOf, timedSeconds } from "./clock/schedule.ts";
import type { Guide } from "./guide.ts";

interface Props {
  page: Guide["page"];
  headings: GuidedBrewProse["headings"];
  recipe: Recipe;
  language: Guide["language"];
}

/** The whole brew in writing, with the times and weights that the timer will call. */
export function Instructions({ page, headings, recipe, language }: Props): ReactNode {
  const { t } = useTranslation("brew");
  const figures = figuresIn(useLocale());
  const steps = scheduleOf(recipe);
  // After a step that waits for a tap, nobody knows the time.
  const isTimed = (index: number): boolean => steps.slice(0, index).every((step) => step.seconds);

  return (
    <Band as="div" tone="sunken">
      <Container
        display="grid"
        gridTemplateColumns={{ base: "minmax(0, 1fr)", md: page ? "5fr 6fr" : "minmax(0, 40rem)" }}
        gap={{ base: 10, md: 14, lg: 24 }}
      >
        {page && (
          <Column>
            <styled.h2 textStyle="heading">{headings.equipment}</styled.h2>
            <Cluster as="ul" marginBottom={6}>
              {page.equipment.map((item) => (
                <Badge as="li" key={item} bg="surface" color="ink" fontSize="sm" paddingBlock={1}>
                  {item}
                </Badge>
              ))}
            </Cluster>
            <styled.h2 textStyle="heading">{headings.preparation}</styled.h2>
            <NumberedSteps>
              {page.preparation.map((text) => (
                <li key={text}>
                  <Prose text={text} />
                </li>
              ))}
            </NumberedSteps>
          </Column>
        )}

        <Column gap={6}>
          <styled.h2 textStyle="title">{headings.steps}</styled.h2>
          {steps.some(({ toGrams }) => toGrams) && <PourChart steps={steps} />}
          <ol>
            {steps.map(({ title, notes, start, seconds, toGrams }, index) => (
              <styled.li key={index} display="flex" gap={4} breakInside="avoid">
                <styled.p
                  flexShrink={0}
                  width={timedSeconds(recipe) >= 3600 ? 20 : 12}
                  textStyle="subheading"
                  color="accent"
                  textAlign="end"
                >
                  {isTimed(index) && clockTime(start)}
                </styled.p>
                <Column
                  gap={1}
                  paddingLeft={5}
                  paddingBottom={8}
                  borderLeftWidth="2px"
                  borderColor="accent"
                  overflowWrap="anywhere"
                >
                  <styled.h3 textStyle="subheading" lang={language}>
                    {title}
                  </styled.h3>
                  <Cluster columnGap={3} fontSize="sm" color="muted">
                    {toGrams !== null && (
                      <Badge tone="accent" bg="surface" fontSize="sm">
                        {t("reach", { weight: figures.grams(toGrams) })}
                      </Badge>
                    )}
                    {seconds === null ? t("untilTap") : figures.duration(seconds)}
                  </Cluster>
                  <styled.p whiteSpace="pre-line" lang={language}>
                    {notes}
                  </styled.p>
                </Column>
              </styled.li>
            ))}
          </ol>
        </Column>
      </Container>
    </Band>
  );
}
