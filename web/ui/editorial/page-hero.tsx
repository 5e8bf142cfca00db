import type { ReactNode } from "react";
import { Illustration } from "#web/ui/illustration.tsx";
import { Column, Container } from "#web/ui/layout.ts";
import { Box, styled } from "#web/ui/styled.tsx";

interface Props {
  eyebrow?: ReactNode;
  title: ReactNode;
  lead?: ReactNode;
  illustration?: { name: string; alt: string };
  /** Buttons or links under the lead. */
  children?: ReactNode;
}

/** The opening of a page, with its one h1. */
export function PageHero({ eyebrow, title, lead, illustration, children }: Props): ReactNode {
  return (
    <Container
      display="grid"
      gridTemplateColumns={{ base: "minmax(0, 1fr)", md: illustration && "7fr 5fr" }}
      gap={{ base: 8, md: 14 }}
      alignItems="center"
      paddingBlock={{ base: 10, md: 16 }}
    >
      <Column maxWidth="52rem" gap={5}>
        {eyebrow && (
          <styled.p textStyle="eyebrow" color="accent">
            {eyebrow}
          </styled.p>
        )}
        <HeroTitle>{title}</HeroTitle>
        {lead && (
          <styled.p textStyle="lead" maxWidth="measure">
            {lead}
          </styled.p>
        )}
        {children && <Box marginTop={2}>{children}</Box>}
      </Column>
      {illustration && (
        <Illustration {...illustration} priority borderRadius="lg" _print={{ display: "none" }} />
      )}
    </Container>
  );
}

/** No browser knows where Chinese words end, so a title in two clauses breaks between them. */
export function HeroTitle({ children }: { children: ReactNode }): ReactNode {
  const hasClauses = typeof children === "string" && children.includes("，");
  return (
    <styled.h1 textStyle="hero" wordBreak={hasClauses ? "keep-all" : undefined}>
      {children}
    </styled.h1>
  );
}
