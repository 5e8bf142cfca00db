import { Box, chakra } from "@chakra-ui/react";
import type { ReactNode } from "react";
import type { FlavorWheelProse } from "#web/content/flavor-wheel/shape.ts";
import { Illustration } from "#web/ui/illustration.tsx";
import { Band, Column, Container } from "#web/ui/layout.ts";
import { Prose } from "#web/ui/editorial/prose.tsx";
import { SectionHeading } from "#web/ui/editorial/section-heading.tsx";

export function HowTo({ title, steps }: FlavorWheelProse["howTo"]): ReactNode {
  return (
    <Band tone="espresso">
      <Container>
        <SectionHeading title={title} />
        <chakra.ol display="grid" gridTemplateColumns={{ md: "repeat(3, 1fr)" }} gap={10}>
          {steps.map((step, index) => (
            <Column
              as="li"
              key={step.title}
              gap={2}
              paddingTop={4}
              borderTopWidth="1px"
              borderColor="edge"
            >
              <chakra.span aria-hidden textStyle="hero" color="accent">
                {index + 1}
              </chakra.span>
              <chakra.h3 textStyle="heading">{step.title}</chakra.h3>
              <chakra.p color="muted">
                <Prose text={step.text} />
              </chakra.p>
            </Column>
          ))}
        </chakra.ol>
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
          <chakra.ul display="grid" gridTemplateColumns={{ sm: "1fr 1fr" }} gap={8}>
            {tips.map((tip) => (
              <Box as="li" key={tip.title} breakInside="avoid">
                <chakra.h3 textStyle="subheading" marginBottom={1}>
                  {tip.title}
                </chakra.h3>
                <chakra.p color="muted">
                  <Prose text={tip.text} />
                </chakra.p>
              </Box>
            ))}
          </chakra.ul>
        </div>
      </Container>
    </Band>
  );
}
