import type { ComponentProps, ReactNode } from "react";
import { Badge } from "#web/ui/chip.ts";

/** A number inside one of the finder's buttons. */
export function CountBadge(props: ComponentProps<typeof Badge>): ReactNode {
  return <Badge bg="accent" color="onAccent" borderRadius="full" paddingBlock={0} {...props} />;
}
