import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Cluster, Column } from "#web/ui/layout.ts";
import { Box } from "#web/ui/styled.tsx";
import { StepHeading } from "./step-heading.ts";
import { STEP_HEADING_ID } from "./use-step.ts";

interface QuestionProps {
  index: number;
  total: number;
  title: string;
  /** Shown opposite the question's number. */
  status: string;
  /** Its options. */
  children: ReactNode;
}

export function Question({ index, total, title, status, children }: QuestionProps): ReactNode {
  const { t } = useTranslation("quizzes");
  return (
    <>
      <Column gap={2}>
        <Cluster justifyContent="space-between" textStyle="eyebrow" color="muted">
          <span>{t("position", { number: index + 1, total })}</span>
          <span>{status}</span>
        </Cluster>
        <Box
          role="progressbar"
          aria-label={t("progress")}
          aria-valuenow={percentAt(index, total)}
          display="flex"
          gap={1}
        >
          {Array.from({ length: total }, (_, step) => (
            <Box
              key={step}
              flex="1"
              height={1}
              borderRadius="full"
              bg={step <= index ? "accent" : "line"}
            />
          ))}
        </Box>
      </Column>
      <StepHeading textStyle="heading" fontSize={{ md: "1.9rem" }}>
        {title}
      </StepHeading>
      <Column key={index} role="radiogroup" aria-labelledby={STEP_HEADING_ID} gap={2.5}>
        {children}
      </Column>
    </>
  );
}

export function percentAt(index: number, total: number): number {
  return Math.round(((index + 1) / total) * 100);
}
