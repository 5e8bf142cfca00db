import type { ReactNode } from "react";
import { styled } from "#web/ui/styled.tsx";

/** A record's values, close together so that several records fit on a phone. */
export function ValueList(props: {
  values: readonly (readonly [label: string, text: string])[];
}): ReactNode {
  return (
    <styled.dl display="flex" flexWrap="wrap" columnGap={4} fontSize="sm">
      {props.values.map(([label, text], index) => (
        <styled.div key={index} display="flex" gap={1.5} minWidth={0}>
          <styled.dt color="muted" flexShrink={0} maxWidth="50vw">
            {label}
          </styled.dt>
          <styled.dd whiteSpace="pre-line" overflowWrap="anywhere">
            {text}
          </styled.dd>
        </styled.div>
      ))}
    </styled.dl>
  );
}
