import { chakra } from "@chakra-ui/react";
import type { PropsWithChildren, ReactNode } from "react";
import type { HomeProse } from "#web/content/home/shape.ts";
import { Spread } from "#web/ui/editorial/elements.ts";
import { Band, Column, Container } from "#web/ui/layout.ts";

/** The newsletter's invitation, around the form that the router supplies. */
export function Letter({
  prose,
  children,
}: PropsWithChildren<{ prose: HomeProse["newsletter"] }>): ReactNode {
  return (
    <Band id="newsletter" tone="sunken" _print={{ display: "none" }}>
      <Container>
        <Spread wide="first" alignItems="center">
          <Column maxWidth="34rem">
            <chakra.h2 textStyle="title">{prose.title}</chakra.h2>
            <chakra.p textStyle="lead">{prose.lead}</chakra.p>
          </Column>
          {children}
        </Spread>
      </Container>
    </Band>
  );
}
