import { Clock, Droplet, Grip, type LucideIcon, Scale, Thermometer } from "lucide-react";
import type { ReactNode } from "react";
import { BREWING_VARIABLES, type BrewingVariable } from "#server/domain/school/troubleshooting.ts";
import type { BrewingProse } from "#web/content/brewing/shape.ts";
import { Band, Container } from "#web/ui/layout.ts";
import { Prose } from "#web/ui/editorial/prose.tsx";
import { SectionHeading } from "#web/ui/editorial/section-heading.tsx";
import { Box, styled } from "#web/ui/styled.tsx";
import { Disclosure } from "./disclosure.tsx";

const ICONS: Record<BrewingVariable, LucideIcon> = {
  "grind-size": Grip,
  "brew-time": Clock,
  "coffee-ratio": Scale,
  "water-quality": Droplet,
  "water-temperature": Thermometer,
};

export function Variables({ title, lead, items }: BrewingProse["variables"]): ReactNode {
  return (
    <Band tone="sunken">
      <Container
        display="grid"
        gridTemplateColumns={{ base: "minmax(0, 1fr)", md: "minmax(0, 5fr) minmax(0, 6fr)" }}
        columnGap={{ md: 10, lg: 20 }}
      >
        <SectionHeading title={title} lead={lead} />
        <Box borderTopWidth="1px" borderColor="edge">
          {BREWING_VARIABLES.map((id) => {
            const { name, description, details } = items[id];
            const Icon = ICONS[id];
            const summary = (
              <>
                <styled.span color="accent" fontSize="1.5rem" width={8} flexShrink={0}>
                  <Icon strokeWidth={1.5} />
                </styled.span>
                <styled.h3 flex="1" textStyle="subheading">
                  {name}
                  <styled.span
                    display="block"
                    fontFamily="body"
                    fontSize="sm"
                    fontWeight="400"
                    color="muted"
                    marginTop={0.5}
                  >
                    {description}
                  </styled.span>
                </styled.h3>
              </>
            );
            return (
              <Disclosure
                key={id}
                id={id}
                name="variable"
                summary={summary}
                borderBottomWidth="1px"
                borderColor="edge"
              >
                <styled.p paddingLeft={{ sm: 12 }} paddingBottom={6}>
                  <Prose text={details} />
                </styled.p>
              </Disclosure>
            );
          })}
        </Box>
      </Container>
    </Band>
  );
}
