import { type HTMLChakraProps } from "@chakra-ui/react";
import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { styled } from "#web/ui/styled.tsx";

const Details = styled("details", {
  base: {
    "&[open] > summary > svg": { rotate: "180deg" },
    _print: { "&::details-content": { contentVisibility: "visible" } },
  },
});

const Summary = styled("summary", {
  base: {
    display: "flex",
    alignItems: "center",
    justifyContent: "space-between",
    gap: 4,
    paddingBlock: 4,
    listStyleType: "none",
    _hover: { color: "accent" },
    "&::-webkit-details-marker": { display: "none" },
    "& > svg": {
      fontSize: "lg",
      color: "accent",
      transition: "rotate .2s",
      _print: { display: "none" },
    },
  },
});

/** Opens and closes without a script. Of those that share a `name`, one is open at a time. */
export function Disclosure({
  summary,
  children,
  ...details
}: { summary: ReactNode } & HTMLChakraProps<"details">): ReactNode {
  return (
    // A reader may have toggled it before hydration.
    <Details suppressHydrationWarning {...details}>
      <Summary>
        {summary}
        <ChevronDown />
      </Summary>
      {children}
    </Details>
  );
}
