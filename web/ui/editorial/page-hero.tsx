import { Box, chakra } from "@chakra-ui/react";
import type { ReactNode } from "react";
import { Illustration } from "#web/ui/illustration.tsx";
import { Column, Container } from "#web/ui/layout.ts";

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
          <chakra.p textStyle="eyebrow" color="accent">
            {eyebrow}
          </chakra.p>
        )}
        <HeroTitle>{title}</HeroTitle>
        {lead && (
          <chakra.p textStyle="lead" maxWidth="measure">
            {lead}
          </chakra.p>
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
    <chakra.h1 textStyle="hero" wordBreak={hasClauses ? "keep-all" : undefined}>
      {children}
    </chakra.h1>
  );
}
