import type { ReactNode } from "react";
import { findFlavor } from "#server/domain/school/flavors.ts";
import { CATEGORY_COLORS } from "#web/content/flavor-wheel/facts.ts";
import { paths } from "#web/lib/paths.ts";
import { ChipLink } from "#web/ui/chip.ts";
import { Cluster } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";

/** Flavors in their category's color, each leading to its place on the wheel. */
export function FlavorChips({
  flavors,
}: {
  flavors: readonly { id: string; name: string }[];
}): ReactNode {
  return (
    <Cluster as="ul">
      {flavors.map(({ id, name }) => {
        const category = findFlavor(id)?.category;
        return (
          <li key={id}>
            <ChipLink to={paths.flavor(id)}>
              <styled.span
                width={2.5}
                height={2.5}
                borderRadius="full"
                printColorAdjust="exact"
                style={{ background: category && CATEGORY_COLORS[category] }}
              />
              {name}
            </ChipLink>
          </li>
        );
      })}
    </Cluster>
  );
}
