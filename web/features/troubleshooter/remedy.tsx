import { Timer } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { BrewMethod } from "#server/domain/school/recipes.ts";
import { type Fault, forShot, remedyFor } from "#server/domain/school/troubleshooting.ts";
import { paths } from "#web/lib/paths.ts";
import { ButtonLink } from "#web/ui/button.ts";
import { EmptyState } from "#web/ui/feedback/empty-state.tsx";
import { Cluster, Column } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { Prose } from "#web/ui/editorial/prose.tsx";
import { styled } from "#web/ui/styled.tsx";
import type { Diagnosis } from "./diagnosis.ts";

interface RemedyProps extends Diagnosis {
  /** A question that refines the answer, and so comes into view with it. */
  question: ReactNode;
}

export function Remedy({ prose, method, fault, pace, question }: RemedyProps): ReactNode {
  const { t } = useTranslation("troubleshooter");
  const panel = useRef<HTMLDivElement>(null);
  const choice = method && fault && [method, fault, pace].join();

  // On a phone the answer is below the fold, where a tap would seem to have done nothing.
  const shown = useRef(choice);
  useEffect(() => {
    if (choice && choice !== shown.current) panel.current?.scrollIntoView({ block: "nearest" });
    shown.current = choice;
  }, [choice]);

  return (
    <Column ref={panel} gap={6} alignSelf="start" scrollMarginBottom={4}>
      {question}
      <div role="status">
        {method && fault ? (
          <Advice prose={prose} method={method} fault={fault} pace={pace} />
        ) : (
          <Column borderWidth="1px" borderStyle="dashed" borderColor="edge" borderRadius="lg">
            <EmptyState
              message={t(method ? "chooseFault" : fault ? "chooseMethod" : "chooseBoth")}
            />
          </Column>
        )}
      </div>
    </Column>
  );
}

function Advice({
  prose,
  method,
  fault,
  pace,
}: Diagnosis & { method: BrewMethod; fault: Fault }): ReactNode {
  const { t } = useTranslation("troubleshooter");
  const { adjustment, variable } = remedyFor(method, fault, pace);
  const { title, advice } = prose.adjustments[adjustment];
  const why = forShot(prose.whyAtPace, method, fault, pace) ?? prose.why[method][fault];

  return (
    <Column
      padding={{ base: 6, lg: 10 }}
      bg="espresso"
      color="ink"
      colorScheme="dark"
      borderRadius="lg"
      _print={{ bg: "none", colorScheme: "light" }}
    >
      <styled.p fontSize="sm" color="muted">
        {prose.methods[method]} · {prose.faults[fault].name}
        {pace && ` · ${prose.paces[pace]}`}
      </styled.p>
      <styled.h2 textStyle="title">
        <styled.span
          display="block"
          textStyle="eyebrow"
          fontFamily="body"
          color="accent"
          marginBottom={2}
        >
          {prose.headings.adjustment}
        </styled.span>
        {title}
      </styled.h2>
      <styled.p fontSize="lg">{advice}</styled.p>
      <Column gap={1} paddingTop={4} borderTopWidth="1px">
        <styled.h3 textStyle="subheading">{prose.headings.why}</styled.h3>
        <styled.p color="muted">
          <Prose text={why} />
        </styled.p>
      </Column>
      <Cluster columnGap={6} rowGap={4} marginTop={2}>
        <ButtonLink to={paths.guidedBrew(method)}>
          <Timer />
          {t("brewAgain")}
        </ButtonLink>
        <Link to={paths.brewingTopic(variable)}>
          {t("readAbout", { variable: prose.variables[variable] })}
        </Link>
      </Cluster>
    </Column>
  );
}
