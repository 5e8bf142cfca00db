import type { ReactNode } from "react";
import { Column } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";

interface Props {
  title: string;
  lead?: string;
  /** List items, each with one `card` link. */
  children: ReactNode;
}

const ITEM = {
  position: "relative",
  paddingBlock: 3,
  borderTopWidth: "1px",
  overflowWrap: "anywhere",
};

export function AsideSection({ title, lead, children }: Props): ReactNode {
  return (
    <Column as="section" gap={2}>
      <styled.h2 textStyle="heading">{title}</styled.h2>
      {lead && <styled.p color="muted">{lead}</styled.p>}
      <styled.ul marginTop={2} css={{ "& > li": ITEM }}>
        {children}
      </styled.ul>
    </Column>
  );
}
