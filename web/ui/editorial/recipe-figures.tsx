import type { HTMLChakraProps } from "@chakra-ui/react";
import type { ReactNode } from "react";
import { styled } from "#web/ui/styled.tsx";

export type RecipeFigure = readonly [label: string, value: string];

/** A recipe's amounts and settings, ruled like a table, in as many columns as fit. */
export function RecipeFigures({
  figures,
  ...list
}: { figures: readonly RecipeFigure[] } & HTMLChakraProps<"dl">): ReactNode {
  return (
    <styled.dl
      display="grid"
      gridTemplateColumns="repeat(auto-fit, minmax(7.5rem, 1fr))"
      columnGap={5}
      {...list}
    >
      {figures.map(([label, value]) => (
        <styled.div key={label} paddingBlock={3} borderTopWidth="1px">
          <styled.dt textStyle="eyebrow" color="muted">
            {label}
          </styled.dt>
          <styled.dd textStyle="subheading" marginTop={1}>
            {value}
          </styled.dd>
        </styled.div>
      ))}
    </styled.dl>
  );
}
