import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import type { HomeProse } from "#web/content/home/shape.ts";
import { paths } from "#web/lib/paths.ts";
import { ButtonLink } from "#web/ui/button.ts";
import { Spread } from "#web/ui/editorial/elements.ts";
import { Illustration } from "#web/ui/illustration.tsx";
import { Cluster, Column, Container } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";

export function Hero({
  prose,
  children,
}: {
  prose: HomeProse["hero"];
  children: ReactNode;
}): ReactNode {
  return (
    <Container paddingTop={{ base: 10, md: 14 }} paddingBottom={{ base: 12, md: 20 }}>
      <Spread alignItems="center" rowGap={10} columnGap={{ lg: 12 }}>
        <Column gap={6}>
          <styled.p textStyle="eyebrow" color="accent">
            {prose.eyebrow}
          </styled.p>
          <styled.h1 textStyle="hero">{prose.title}</styled.h1>
          <styled.p textStyle="lead" maxWidth="30rem">
            {prose.lead}
          </styled.p>
          <Cluster gap={3} marginTop={2}>
            <ButtonLink to={paths.varieties}>
              {prose.varietiesButton}
              <ArrowRight />
            </ButtonLink>
            <ButtonLink to={paths.brewing} variant="outline">
              {prose.brewingButton}
            </ButtonLink>
          </Cluster>
          {children}
        </Column>
        <Illustration
          name="scenes/hero"
          alt={prose.alt}
          priority
          aspectRatio="1"
          borderRadius="50% 50% 1rem 1rem"
        />
      </Spread>
    </Container>
  );
}
