import type { ReactNode } from "react";
import { Column } from "#web/ui/layout.ts";
import { Notice } from "#web/ui/feedback/notice.ts";
import { styled } from "#web/ui/styled.tsx";

interface Props {
  title: string;
  /** What the diary still lacks for it. It is shown in place of the children. */
  lacking?: string | false;
  children?: ReactNode;
}

export function Insight({ title, lacking, children }: Props): ReactNode {
  return (
    <Column as="section" gap={5}>
      <styled.h3 textStyle="title">{title}</styled.h3>
      {lacking ? <Notice maxWidth="measure">{lacking}</Notice> : children}
    </Column>
  );
}

export const Eyebrow = styled("h4", { base: { textStyle: "eyebrow", color: "accent" } });
