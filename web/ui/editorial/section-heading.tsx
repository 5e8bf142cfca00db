import { chakra } from "@chakra-ui/react";
import type { ReactNode } from "react";
import { Column } from "#web/ui/layout.ts";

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
        <chakra.p textStyle="eyebrow" color="accent">
          {eyebrow}
        </chakra.p>
      )}
      <chakra.h2 textStyle="title">{title}</chakra.h2>
      {lead && <chakra.p textStyle="lead">{lead}</chakra.p>}
    </Column>
  );
}
