import type { ReactNode } from "react";
import { revealOnce } from "#web/lib/reveal.ts";
import { styled } from "#web/ui/styled.tsx";

const Stage = styled("div", {
  base: {
    "@media screen and (prefers-reduced-motion: no-preference)": {
      // A band's ground stays put; what is on it rises.
      "&[data-reveal=waiting]:not(:focus-within) > section > *": { opacity: 0 },
      "&[data-reveal=seen] > section > *": { animation: "rise .7s ease-out" },
    },
  },
});

/** Fades a Band in the first time it is scrolled to. Only a script hides it, and only out of sight. */
export function Reveal({ children }: { children: ReactNode }): ReactNode {
  return (
    <Stage ref={revealOnce} data-reveal="" suppressHydrationWarning>
      {children}
    </Stage>
  );
}
