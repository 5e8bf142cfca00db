import type { ReactNode } from "react";
import { styled } from "#web/ui/styled.tsx";

/** A labeled value, for inside a `dl`. */
export function Fact({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <styled.div minWidth={0} breakInside="avoid">
      <styled.dt textStyle="eyebrow" color="muted" marginBottom={2}>
        {label}
      </styled.dt>
      <dd>{children}</dd>
    </styled.div>
  );
}
