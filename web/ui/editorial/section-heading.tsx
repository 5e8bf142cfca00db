import type { ReactNode } from "react";
import { Column } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";

interface Props {
  eyebrow?: ReactNode;
  title: ReactNode;
  lead?: ReactNode;
}

/** The h2 that opens a Band. */
export function SectionHeading({ eyebrow, title, lead }: Props): ReactNode {
  return (
    <Column gap={3} maxWidth="measure" marginBottom={{ base: 7, md: 10 }} breakAfter="avoid">
      {eyebrow && (
        <styled.p textStyle="eyebrow" color="accent">
          {eyebrow}
        </styled.p>
      )}
      <styled.h2 textStyle="title">{title}</styled.h2>
      {lead && <styled.p textStyle="lead">{lead}</styled.p>}
    </Column>
  );
}
