import type { ReactNode } from "react";
import { Box, styled } from "#web/ui/styled.tsx";

const Ring = styled("circle", {
  base: { fill: "none", strokeWidth: "2.5px", transition: "stroke-dashoffset .2s linear" },
});

interface Props {
  /** How much of the step is over, from 0 to 1. */
  elapsed: number;
  /** How much of the water is in, from 0 to 1. */
  level: number;
  children: ReactNode;
}

/** A ring that closes as the step passes, around a glass that fills. Sized by its container. */
export function Dial({ elapsed, level, children }: Props): ReactNode {
  return (
    <Box position="relative" width="min(100cqw, 100cqh)" aspectRatio="1" containerType="size">
      <styled.svg viewBox="0 0 100 100" aria-hidden position="absolute" inset={0}>
        <clipPath id="dial-glass">
          <circle cx={50} cy={50} r={44} />
        </clipPath>
        <g clipPath="url(#dial-glass)">
          <styled.rect width="100px" height="100px" fill="surface" />
          <styled.path
            d="M0 0q12.5-3 25 0t25 0 25 0 25 0v100H0z"
            fill="accentSoft"
            transition="translate 1.5s ease-out"
            style={{ translate: `0 ${96 - level * 78}px` }}
          />
        </g>
        <Ring cx={50} cy={50} r={48} stroke="line" />
        <Ring
          cx={50}
          cy={50}
          r={48}
          pathLength={1}
          stroke="accent"
          strokeLinecap="round"
          strokeDasharray="1 2"
          transform="rotate(-90deg)"
          transformOrigin="center"
          style={{ strokeDashoffset: 1 - elapsed }}
        />
      </styled.svg>
      <Box position="absolute" inset={0} display="grid" placeContent="center" textAlign="center">
        {children}
      </Box>
    </Box>
  );
}
