import type { ReactNode } from "react";
import { Spread } from "./elements.ts";
import { Illustration } from "#web/ui/illustration.tsx";
import { Band, Cluster, Column, Container } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";

interface Props {
  eyebrow?: string;
  title: string;
  lead: string;
  illustration: { name: string; alt: string };
  tone?: "sunken" | "espresso";
  /** Puts the illustration after the text on a wide screen. */
  isFlipped?: boolean;
  /** The buttons. */
  children: ReactNode;
}

/** An illustrated invitation to another page. */
export function PromoBand({ tone = "sunken", isFlipped = false, ...promo }: Props): ReactNode {
  return (
    <Band tone={tone} _print={{ display: "none" }}>
      <Container>
        <Spread wide={isFlipped ? "first" : "second"} alignItems="center">
          <Illustration
            {...promo.illustration}
            borderRadius="lg"
            md={{ order: isFlipped ? 1 : 0 }}
          />
          <Column maxWidth="34rem">
            {promo.eyebrow && (
              <styled.p textStyle="eyebrow" color="accent">
                {promo.eyebrow}
              </styled.p>
            )}
            <styled.h2 textStyle="title">{promo.title}</styled.h2>
            <styled.p textStyle="lead">{promo.lead}</styled.p>
            <Cluster gap={3} marginTop={2}>
              {promo.children}
            </Cluster>
          </Column>
        </Spread>
      </Container>
    </Band>
  );
}
