import type { PropsWithChildren, ReactNode } from "react";
import type { HomeProse } from "#web/content/home/shape.ts";
import { Spread } from "#web/ui/editorial/elements.ts";
import { Band, Column, Container } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";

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
            <styled.h2 textStyle="title">{prose.title}</styled.h2>
            <styled.p textStyle="lead">{prose.lead}</styled.p>
          </Column>
          {children}
        </Spread>
      </Container>
    </Band>
  );
}
