import { ChevronDown, type LucideIcon } from "lucide-react";
import { type ReactNode, useState } from "react";
import { usePainted } from "#web/lib/use-painted.ts";
import { Column } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";

const Summary = styled("summary", {
  base: {
    display: "flex",
    alignItems: "center",
    gap: 3,
    minHeight: 12,
    paddingBlock: 2,
    fontWeight: "600",
    listStyle: "none",
    _hover: { color: "accent" },
    "&::-webkit-details-marker": { display: "none" },
    "& > svg:first-of-type": { color: "accent" },
    "& > svg:last-of-type": { marginLeft: "auto", transition: "rotate .15s" },
    "&:is([open] > *) > svg:last-of-type": { rotate: "180deg" },
  },
});

interface Props {
  Icon: LucideIcon;
  title: string;
  /** Unfolds it, at the start or later. Only the member folds it again. */
  isWanted: boolean;
  children: ReactNode;
}

/** A part of a form that unfolds on demand. */
export function Fold({ Icon, title, isWanted, children }: Props): ReactNode {
  const [wasWanted, setWasWanted] = useState(isWanted);
  const [isOpen, setOpen] = useState(isWanted);
  const isPainted = usePainted();
  if (isWanted !== wasWanted) {
    setWasWanted(isWanted);
    if (isWanted) setOpen(true);
  }

  return (
    <styled.details
      open={isOpen}
      onToggle={(event) => setOpen(event.currentTarget.open)}
      borderTopWidth="1px"
    >
      <Summary>
        <Icon />
        {title}
        <ChevronDown />
      </Summary>
      <Column paddingTop={1} paddingBottom={6}>
        {isPainted && children}
      </Column>
    </styled.details>
  );
}
