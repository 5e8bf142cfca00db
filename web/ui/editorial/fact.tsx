import { chakra } from "@chakra-ui/react";
import type { ReactNode } from "react";

/** A labeled value, for inside a `dl`. */
export function Fact({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <chakra.div minWidth={0} breakInside="avoid">
      <chakra.dt textStyle="eyebrow" color="muted" marginBottom={2}>
        {label}
      </chakra.dt>
      <dd>{children}</dd>
    </chakra.div>
  );
}
