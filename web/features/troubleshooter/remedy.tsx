import { chakra } from "@chakra-ui/react";
import { Timer } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { BrewMethod } from "#server/domain/school/recipes.ts";
import { type Fault, remedyFor } from "#server/domain/school/troubleshooting.ts";
import { paths } from "#web/lib/paths.ts";
import { ButtonLink } from "#web/ui/button.ts";
import { EmptyState } from "#web/ui/feedback/empty-state.tsx";
import { Cluster, Column } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { Prose } from "#web/ui/editorial/prose.tsx";
import type { Diagnosis } from "./diagnosis.ts";

export function Remedy({ prose, method, fault }: Diagnosis): ReactNode {
  const { t } = useTranslation("troubleshooter");
  const panel = useRef<HTMLDivElement>(null);
  const choice = method && fault && `${method} ${fault}`;

  // On a phone the answer is below the fold, where a tap would seem to have done nothing.
  const shown = useRef(choice);
  useEffect(() => {
    if (choice && choice !== shown.current) panel.current?.scrollIntoView({ block: "nearest" });
    shown.current = choice;
  }, [choice]);

  return (
    <chakra.div ref={panel} role="status" display="grid" scrollMarginBottom={4}>
      {method && fault ? (
        <Advice prose={prose} method={method} fault={fault} />
      ) : (
        <Column
          justifyContent="center"
          borderWidth="1px"
          borderStyle="dashed"
          borderColor="edge"
          borderRadius="lg"
        >
          <EmptyState message={t(method ? "chooseFault" : fault ? "chooseMethod" : "chooseBoth")} />
        </Column>
      )}
    </chakra.div>
  );
}

function Advice({
  prose,
  method,
  fault,
}: Diagnosis & { method: BrewMethod; fault: Fault }): ReactNode {
  const { t } = useTranslation("troubleshooter");
  const { adjustment, variable } = remedyFor(method, fault);
  const { title, advice } = prose.adjustments[adjustment];

  return (
    <Column
      padding={{ base: 6, lg: 10 }}
      bg="espresso"
      color="ink"
      colorScheme="dark"
      borderRadius="lg"
      _print={{ bg: "none", colorScheme: "light" }}
    >
      <chakra.p fontSize="sm" color="muted">
        {prose.methods[method]} · {prose.faults[fault].name}
      </chakra.p>
      <chakra.h2 textStyle="title">
        <chakra.span
          display="block"
          textStyle="eyebrow"
          fontFamily="body"
          color="accent"
          marginBottom={2}
        >
          {prose.headings.adjustment}
        </chakra.span>
        {title}
      </chakra.h2>
      <chakra.p fontSize="lg">{advice}</chakra.p>
      <Column gap={1} flex="1" paddingTop={4} borderTopWidth="1px">
        <chakra.h3 textStyle="subheading">{prose.headings.why}</chakra.h3>
        <chakra.p color="muted">
          <Prose text={prose.why[method][fault]} />
        </chakra.p>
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
