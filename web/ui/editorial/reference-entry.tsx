import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { styled } from "#web/ui/styled.tsx";

/** One entry of a reference list. It opens without a script, and prints open. */
export const ReferenceEntry = styled("details", {
  base: {
    borderTopWidth: "1px",
    "&[open] > summary svg": { rotate: "45deg" },
    "&::details-content": { _print: { contentVisibility: "visible" } },
  },
});

const Summary = styled("summary", {
  base: {
    display: "flex",
    alignItems: "center",
    gap: 4,
    paddingBlock: 4,
    breakAfter: "avoid",
    _hover: { color: "accent" },
    "&::-webkit-details-marker": { display: "none" },
    "& svg": { color: "accent", transition: "rotate .2s", _print: { display: "none" } },
  },
});

export function ReferenceSummary({
  aside,
  children,
}: {
  aside: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Summary>
      <styled.span flex="1" minWidth={0} textStyle="heading">
        {children}
      </styled.span>
      <styled.span color="muted" fontSize="sm">
        {aside}
      </styled.span>
      <Plus />
    </Summary>
  );
}
