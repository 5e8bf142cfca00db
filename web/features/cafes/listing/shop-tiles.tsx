import type { ReactNode } from "react";
import { OpenStatusLine } from "#web/features/cafes/hours/open-status.tsx";
import { paths } from "#web/lib/paths.ts";
import { Card, Cluster } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { styled } from "#web/ui/styled.tsx";
import { BrandBadge } from "./shop-facts.tsx";
import type { ShopSummary } from "./shop-summary.ts";

/** Shops as a grid of links to their pages. */
export function ShopTiles({ shops }: { shops: readonly ShopSummary[] }): ReactNode {
  return (
    <styled.ul
      display="grid"
      gridTemplateColumns="repeat(auto-fill, minmax(min(17rem, 100%), 1fr))"
      gap={4}
    >
      {shops.map((shop) => (
        <Card as="li" key={shop.id} padding={5} display="flex" flexDirection="column" gap={2}>
          <styled.h3 textStyle="subheading">
            <Link to={paths.shop(shop.id)} variant="card">
              {shop.name}
            </Link>
          </styled.h3>
          <styled.p color="muted" fontSize="sm" flex="1">
            {shop.address}
          </styled.p>
          <Cluster>
            <BrandBadge shop={shop} />
            <OpenStatusLine state={shop.state} opening={undefined} />
          </Cluster>
        </Card>
      ))}
    </styled.ul>
  );
}
