import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { OTHER_METHODS } from "#web/content/brewing/facts.ts";
import type { BrewingProse } from "#web/content/brewing/shape.ts";
import { paths } from "#web/lib/paths.ts";
import { Illustration } from "#web/ui/illustration.tsx";
import { Band, Column, Container } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { Prose } from "#web/ui/editorial/prose.tsx";
import { SectionHeading } from "#web/ui/editorial/section-heading.tsx";
import { Box, styled } from "#web/ui/styled.tsx";

export function OtherMethods({ title, lead, items }: BrewingProse["otherMethods"]): ReactNode {
  const { t } = useTranslation("brewing");
  return (
    <Band tone="espresso">
      <Container>
        <SectionHeading title={title} lead={lead} />
        <Box
          display="grid"
          gridTemplateColumns={{ md: "repeat(3, 1fr)" }}
          columnGap={8}
          rowGap={12}
        >
          {OTHER_METHODS.map((method) => {
            const { name, description, alt } = items[method];
            return (
              <Column as="article" key={method} id={method} gap={3}>
                <Illustration
                  name={`methods/${method}`}
                  alt={alt}
                  borderRadius="lg"
                  _print={{ display: "none" }}
                />
                <styled.h3 textStyle="heading" marginTop={2}>
                  {name}
                </styled.h3>
                <styled.p color="muted" flex="1">
                  <Prose text={description} />
                </styled.p>
                <Link to={paths.guidedBrew(method)} fontWeight="600" _print={{ display: "none" }}>
                  {t("timerFor", { method: name })}
                </Link>
              </Column>
            );
          })}
        </Box>
      </Container>
    </Band>
  );
}
