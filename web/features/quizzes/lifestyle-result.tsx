import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { VARIETAL_IDS, type VarietalId } from "#server/domain/school/coffees.ts";
import { type LifestyleAnswers, pointsFor } from "#web/content/lifestyle-quiz/scoring.ts";
import type { LifestyleQuizProse } from "#web/content/lifestyle-quiz/shape.ts";
import { paths } from "#web/lib/paths.ts";
import { Illustration } from "#web/ui/illustration.tsx";
import { Cluster, Column } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { Prose } from "#web/ui/editorial/prose.tsx";
import { Box, styled } from "#web/ui/styled.tsx";
import { FreeGuideOffer } from "./free-guide-offer.tsx";
import { ResultActions } from "./result-actions.tsx";
import { StepHeading } from "./step-heading.ts";

const Label = styled("h3", { base: { textStyle: "eyebrow", color: "muted" } });
const Part = styled(Column, { base: { paddingTop: 5, borderTopWidth: "1px" } });

interface Props {
  prose: LifestyleQuizProse;
  varietal: VarietalId;
  /** Absent when the result came by a link. */
  answers?: LifestyleAnswers;
  onRestart: () => void;
}

export function LifestyleResult({ prose, varietal, answers, onRestart }: Props): ReactNode {
  const { t } = useTranslation("quizzes");
  const { name, title, description, characteristics, alt } = prose.results[varietal];
  return (
    <Column gap={5}>
      <Column gap={1}>
        <styled.p textStyle="eyebrow" color="accent">
          {prose.resultHeadings.eyebrow}
        </styled.p>
        <StepHeading textStyle="hero">{name}</StepHeading>
        <styled.p textStyle="heading" color="muted">
          {title}
        </styled.p>
      </Column>
      <Illustration
        name={`varietals/${varietal}`}
        alt={alt}
        priority
        aspectRatio="3 / 2"
        borderRadius="md"
      />
      <p>
        <Prose text={description} />
      </p>
      <Link to={paths.varietal(varietal)} alignSelf="start">
        {t("meetVarietal", { name })}
      </Link>
      <Part>
        <Label>{prose.resultHeadings.characteristics}</Label>
        <styled.ul display="grid" gridTemplateColumns={{ sm: "1fr 1fr" }} gap={2}>
          {characteristics.map((characteristic) => (
            <Cluster as="li" key={characteristic} flexWrap="nowrap">
              <Check />
              {characteristic}
            </Cluster>
          ))}
        </styled.ul>
      </Part>
      <Part>
        <FreeGuideOffer key={varietal} varietal={varietal} />
      </Part>
      <ResultActions
        path={paths.lifestyleResult(varietal)}
        title={title}
        isOwn={answers !== undefined}
        onRestart={onRestart}
      />
      {answers && (
        <Part>
          <Label>{t("points")}</Label>
          <styled.dl display="grid" gridTemplateColumns="auto 1fr" columnGap={4} rowGap={1}>
            {VARIETAL_IDS.map((id) => (
              <Box key={id} display="contents">
                <dt>{prose.results[id].name}</dt>
                <Cluster as="dd" flexWrap="nowrap">
                  <Box
                    height={2.5}
                    borderRadius="full"
                    bg={id === varietal ? "accent" : "edge"}
                    style={{
                      width: `${(85 * pointsFor(id, answers)) / pointsFor(varietal, answers)}%`,
                    }}
                  />
                  {pointsFor(id, answers)}
                </Cluster>
              </Box>
            ))}
          </styled.dl>
        </Part>
      )}
    </Column>
  );
}
