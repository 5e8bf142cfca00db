import { Timer } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { paths } from "#web/lib/paths.ts";
import { ButtonLink } from "#web/ui/button.ts";
import { Column } from "#web/ui/layout.ts";
import { Notice } from "#web/ui/feedback/notice.ts";
import { NumberedSteps } from "#web/ui/editorial/numbered-steps.ts";
import { RecipeFigures } from "#web/ui/editorial/recipe-figures.tsx";
import { styled } from "#web/ui/styled.tsx";
import type { GuideFragment } from "./free-guide.generated.ts";

export function FreeGuide({ guide, email }: { guide: GuideFragment; email: string }): ReactNode {
  const { t } = useTranslation("quizzes");
  const notice = useRef<HTMLDivElement>(null);
  // It takes the place of the form, which had the focus.
  useEffect(() => notice.current?.focus(), []);

  return (
    <Column as="article" gap={5}>
      <Notice
        ref={notice}
        role="status"
        tabIndex={-1}
        tone={guide.isMailed ? "good" : "neutral"}
        overflowWrap="anywhere"
        outline="none"
      >
        {t(guide.isMailed ? "guide.sent" : "guide.notSent", { email })}
      </Notice>
      <styled.h3 textStyle="title">{guide.title}</styled.h3>
      <styled.p textStyle="lead">{guide.lead}</styled.p>
      {guide.sections.map(({ heading, paragraphs, facts, steps }) => (
        <Column as="section" key={heading} gap={3}>
          <styled.h4 textStyle="heading">{heading}</styled.h4>
          {paragraphs.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
          {facts.length > 0 && (
            <RecipeFigures
              sm={{ gridTemplateColumns: "repeat(3, 1fr)" }}
              figures={facts.map(({ label, value }) => [label, value])}
            />
          )}
          {steps.length > 0 && (
            <NumberedSteps>
              {steps.map((step) => (
                <li key={step}>{step}</li>
              ))}
            </NumberedSteps>
          )}
        </Column>
      ))}
      <ButtonLink to={paths.guidedBrew(guide.method)} alignSelf={{ sm: "start" }}>
        <Timer />
        {t("guide.timer")}
      </ButtonLink>
    </Column>
  );
}
