import { chakra, type HTMLChakraProps } from "@chakra-ui/react";
import type { ReactNode } from "react";

export type RecipeFigure = readonly [label: string, value: string];

/** A recipe's amounts and settings, ruled like a table, in as many columns as fit. */
export function RecipeFigures({
  figures,
  ...list
}: { figures: readonly RecipeFigure[] } & HTMLChakraProps<"dl">): ReactNode {
  return (
    <chakra.dl
      display="grid"
      gridTemplateColumns="repeat(auto-fit, minmax(7.5rem, 1fr))"
      columnGap={5}
      {...list}
    >
      {figures.map(([label, value]) => (
        <chakra.div key={label} paddingBlock={3} borderTopWidth="1px">
          <chakra.dt textStyle="eyebrow" color="muted">
            {label}
          </chakra.dt>
          <chakra.dd textStyle="subheading" marginTop={1}>
            {value}
          </chakra.dd>
        </chakra.div>
      ))}
    </chakra.dl>
  );
}
