import { chakra } from "@chakra-ui/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { figuresIn } from "#server/domain/school/figures.ts";
import type { GuidedBrewProse } from "#web/content/guided-brew/shape.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { Badge } from "#web/ui/chip.ts";
import { Band, Cluster, Column, Container } from "#web/ui/layout.ts";
import { NumberedSteps } from "#web/ui/editorial/numbered-steps.ts";
import { Prose } from "#web/ui/editorial/prose.tsx";
import { clockTime } from "./clock-face.ts";
import type { Guide } from "./guide.ts";
import { scheduleOf } from "./schedule.ts";

interface Props {
  guide: Guide;
  headings: GuidedBrewProse["headings"];
  dose: number;
}

/** The whole brew in writing, with the times and weights that the timer will call. */
export function Instructions({ guide, headings, dose }: Props): ReactNode {
  const { t } = useTranslation("brew");
  const figures = figuresIn(useLocale());

  return (
    <Band as="div" tone="sunken">
      <Container
        display="grid"
        gridTemplateColumns={{ base: "minmax(0, 1fr)", md: "5fr 6fr" }}
        gap={{ base: 10, md: 14, lg: 24 }}
      >
        <Column>
          <chakra.h2 textStyle="heading">{headings.equipment}</chakra.h2>
          <Cluster as="ul" marginBottom={6}>
            {guide.equipment.map((item) => (
              <Badge as="li" key={item} bg="surface" color="ink" fontSize="sm" paddingBlock={1}>
                {item}
              </Badge>
            ))}
          </Cluster>
          <chakra.h2 textStyle="heading">{headings.preparation}</chakra.h2>
          <NumberedSteps>
            {guide.preparation.map((text) => (
              <li key={text}>
                <Prose text={text} />
              </li>
            ))}
          </NumberedSteps>
        </Column>

        <Column gap={6}>
          <chakra.h2 textStyle="title">{headings.steps}</chakra.h2>
          <ol>
            {scheduleOf(guide.method, dose).map(({ id, start, end, targetGrams }, index) => (
              <chakra.li key={id} display="flex" gap={4} breakInside="avoid">
                <chakra.p
                  flexShrink={0}
                  width={guide.method === "cold-brew" ? 20 : 11}
                  textStyle="subheading"
                  color="accent"
                  textAlign="end"
                >
                  {clockTime(start)}
                </chakra.p>
                <Column
                  gap={1}
                  paddingLeft={5}
                  paddingBottom={8}
                  borderLeftWidth="2px"
                  borderColor="accent"
                >
                  <chakra.h3 textStyle="subheading">{guide.steps[index]?.title}</chakra.h3>
                  <Cluster columnGap={3} fontSize="sm" color="muted">
                    {targetGrams !== undefined && (
                      <Badge tone="accent" bg="surface" fontSize="sm">
                        {t("reach", { weight: figures.grams(targetGrams) })}
                      </Badge>
                    )}
                    {figures.duration(end - start)}
                  </Cluster>
                  <p>{guide.steps[index]?.instruction}</p>
                </Column>
              </chakra.li>
            ))}
          </ol>
        </Column>
      </Container>
    </Band>
  );
}
