import type { ReactNode } from "react";
import type { FlavorWheelProse } from "#web/content/flavor-wheel/shape.ts";
import { Illustration } from "#web/ui/illustration.tsx";
import { Band, Column, Container } from "#web/ui/layout.ts";
import { Prose } from "#web/ui/editorial/prose.tsx";
import { SectionHeading } from "#web/ui/editorial/section-heading.tsx";
import { Box, styled } from "#web/ui/styled.tsx";

export function HowTo({ title, steps }: FlavorWheelProse["howTo"]): ReactNode {
  return (
    <Band tone="espresso">
      <Container>
        <SectionHeading title={title} />
        <styled.ol display="grid" gridTemplateColumns={{ md: "repeat(3, 1fr)" }} gap={10}>
          {steps.map((step, index) => (
            <Column
              as="li"
              key={step.title}
              gap={2}
              paddingTop={4}
              borderTopWidth="1px"
              borderColor="edge"
            >
              <styled.span aria-hidden textStyle="hero" color="accent">
                {index + 1}
              </styled.span>
              <styled.h3 textStyle="heading">{step.title}</styled.h3>
              <styled.p color="muted">
                <Prose text={step.text} />
              </styled.p>
            </Column>
          ))}
        </styled.ol>
      </Container>
    </Band>
  );
}

export function ProTips({
  title,
  tips,
  alt,
}: FlavorWheelProse["proTips"] & { alt: string }): ReactNode {
  return (
    <Band tone="sunken">
      <Container
        display="grid"
        gridTemplateColumns={{ lg: "5fr 7fr" }}
        gap={{ base: 8, lg: 16 }}
        alignItems="center"
      >
        <Illustration
          name="scenes/flavor-wheel"
          alt={alt}
          aspectRatio={{ base: "4 / 3", md: "16 / 9", lg: "1" }}
          borderRadius="lg"
          _print={{ display: "none" }}
        />
        <div>
          <SectionHeading title={title} />
          <styled.ul display="grid" gridTemplateColumns={{ sm: "1fr 1fr" }} gap={8}>
            {tips.map((tip) => (
              <Box as="li" key={tip.title} breakInside="avoid">
                <styled.h3 textStyle="subheading" marginBottom={1}>
                  {tip.title}
                </styled.h3>
                <styled.p color="muted">
                  <Prose text={tip.text} />
                </styled.p>
              </Box>
            ))}
          </styled.ul>
        </div>
      </Container>
    </Band>
  );
}
