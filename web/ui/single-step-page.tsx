import type { ReactNode } from "react";
import { Illustration } from "./illustration.tsx";
import { Column, Container } from "./layout.ts";
import { styled } from "./styled.tsx";

interface Props {
  title: string;
  /** A live region, so that the outcome is read out when it takes the instruction's place. */
  message: string;
  children: ReactNode;
}

/** A whole page for one short step, such as the one that a mailed link leads to. */
export function SingleStepPage({ title, message, children }: Props): ReactNode {
  return (
    <Container
      display="grid"
      gridTemplateColumns={{ base: "minmax(0, 1fr)", md: "minmax(0, 26rem) 1fr" }}
      gap={{ md: 12, lg: 24 }}
      maxWidth="68rem"
      paddingBlock={{ base: 12, md: 20 }}
    >
      <Column gap={5}>
        <styled.h1 textStyle="title">{title}</styled.h1>
        <styled.p role="status" textStyle="lead">
          {message}
        </styled.p>
        {children}
      </Column>
      <Illustration name="scenes/diary" alt="" hideBelow="md" borderRadius="lg" />
    </Container>
  );
}
