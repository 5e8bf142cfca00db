import { chakra } from "@chakra-ui/react";
import type { ReactNode } from "react";
import { Illustration } from "#web/ui/illustration.tsx";
import { Column } from "#web/ui/layout.ts";

interface Props {
  message: string;
  /** The way out: a reset or a first step. */
  children?: ReactNode;
}

export function EmptyState({ message, children }: Props): ReactNode {
  return (
    <Column alignItems="center" textAlign="center" paddingBlock={8} paddingInline={4}>
      <Illustration name="scenes/empty" alt="" width={28} aspectRatio="1" borderRadius="full" />
      <chakra.p color="muted" maxWidth="26rem" textWrap="balance" wordBreak="auto-phrase">
        {message}
      </chakra.p>
      {children}
    </Column>
  );
}
