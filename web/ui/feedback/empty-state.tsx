import type { ReactNode } from "react";
import { Illustration } from "#web/ui/illustration.tsx";
import { Column } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";

interface Props {
  message: string;
  /** The way out: a reset or a first step. */
  children?: ReactNode;
}

export function EmptyState({ message, children }: Props): ReactNode {
  return (
    <Column alignItems="center" textAlign="center" paddingBlock={8} paddingInline={4}>
      <Illustration name="scenes/empty" alt="" width={28} aspectRatio="1" borderRadius="full" />
      <styled.p color="muted" maxWidth="26rem" textWrap="balance" wordBreak="auto-phrase">
        {message}
      </styled.p>
      {children}
    </Column>
  );
}
