import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { QuizProse } from "#web/content/quiz/shape.ts";
import { paths } from "#web/lib/paths.ts";
import { Illustration } from "#web/ui/illustration.tsx";
import { Band, Card, Column, Container } from "#web/ui/layout.ts";
import { Notice } from "#web/ui/feedback/notice.ts";
import { NextSteps } from "#web/ui/editorial/next-steps.tsx";
import { styled } from "#web/ui/styled.tsx";

interface Props {
  hero: QuizProse["hero"];
  illustration: { name: string; alt: string };
  /** The page that it leads to, besides the guided brews. */
  onward: "lifestyleQuiz" | "varietals";
  children: ReactNode;
}

/** The page's opening beside the question, so that a quiz starts without scrolling. */
export function QuizFrame({ hero, illustration, onward, children }: Props): ReactNode {
  const { t } = useTranslation(["quizzes", "common"]);
  return (
    <>
      <Band tone="sunken" paddingBlock={{ base: 8, md: 16 }}>
        <Container
          display="grid"
          gridTemplateColumns={{ base: "minmax(0, 1fr)", lg: "minmax(0, 5fr) minmax(0, 7fr)" }}
          gap={{ base: 7, lg: 16 }}
          alignItems="start"
        >
          <Column>
            <styled.p textStyle="eyebrow" color="accent">
              {hero.eyebrow}
            </styled.p>
            <styled.h1 textStyle="title">{hero.title}</styled.h1>
            <styled.p color="muted">{hero.lead}</styled.p>
            <Illustration {...illustration} hideBelow="lg" marginTop={3} borderRadius="lg" />
          </Column>
          <Card data-quiz padding={{ base: 5, md: 10 }}>
            <noscript>
              <Notice marginBottom={5}>{t("needsScript")}</Notice>
            </noscript>
            {children}
          </Card>
        </Container>
      </Band>
      <NextSteps
        title={t("onward.title")}
        text={t("onward.text")}
        links={[
          { to: paths.guidedBrews, label: t("common:nav.guidedBrews") },
          { to: paths[onward], label: t(`common:nav.${onward}`) },
        ]}
      />
    </>
  );
}
