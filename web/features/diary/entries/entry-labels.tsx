import { Bean, MapPin } from "lucide-react";
import type { ReactNode } from "react";
import { useNames } from "#web/features/diary/names.ts";
import type { Entry } from "#web/lib/diary/records.ts";
import { useDiary } from "#web/lib/diary/use-diary.ts";
import { Badge } from "#web/ui/chip.ts";
import { Cluster } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";

export function Place({ children }: { children: ReactNode }): ReactNode {
  return (
    <styled.p display="flex" alignItems="center" gap={1.5} fontSize="sm" color="muted">
      <MapPin />
      {children}
    </styled.p>
  );
}

/** The coffee, the method and the bag. */
export function Badges({ entry }: { entry: Entry }): ReactNode {
  const { methods } = useNames();
  const { find } = useDiary();
  const { coffeeType, methodId, brewingMethod } = entry;
  const bag = find("BAG", entry.bagId);
  const method = [
    ...new Set([methodId && methods[methodId], find("GEAR", entry.brewerId)?.name, brewingMethod]),
  ]
    .filter(Boolean)
    .join(" · ");
  if (!coffeeType && !method && !bag) return null;
  return (
    <Cluster gap={1.5}>
      {coffeeType && <Badge>{coffeeType}</Badge>}
      {method && <Badge tone="accent">{method}</Badge>}
      {bag && (
        <Badge>
          <Bean />
          {bag.name}
        </Badge>
      )}
    </Cluster>
  );
}

export function TasteBadges({ entry }: { entry: Entry }): ReactNode {
  const { tastes } = useNames();
  return entry.tasteIds.map((id) => (
    <Badge key={id} tone={id === "balanced" ? "good" : "bad"}>
      {tastes[id]}
    </Badge>
  ));
}
