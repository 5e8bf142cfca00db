import { chakra } from "@chakra-ui/react";
import type { ReactNode } from "react";

/** A record's values, close together so that several records fit on a phone. */
export function ValueList(props: {
  values: readonly (readonly [label: string, text: string])[];
}): ReactNode {
  return (
    <chakra.dl display="flex" flexWrap="wrap" columnGap={4} fontSize="sm">
      {props.values.map(([label, text], index) => (
        <chakra.div key={index} display="flex" gap={1.5} minWidth={0}>
          <chakra.dt color="muted" flexShrink={0} maxWidth="50vw">
            {label}
          </chakra.dt>
          <chakra.dd whiteSpace="pre-line" overflowWrap="anywhere">
            {text}
          </chakra.dd>
        </chakra.div>
      ))}
    </chakra.dl>
  );
}
