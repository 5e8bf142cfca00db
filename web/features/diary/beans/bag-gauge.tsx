import { type ReactNode, useId } from "react";
import { styled } from "#web/ui/styled.tsx";

const OUTLINE = "M11 12h42l5 64a6 6 0 0 1-6 6H12a6 6 0 0 1-6-6z";
const TOP = 18;
const BOTTOM = 82;

/** A bag, filled to a share from 0 to 1, or grayed if that is unknown. The text beside it says the same. */
export function BagGauge({ share }: { share: number | null }): ReactNode {
  const clipId = useId();
  const level = BOTTOM - (share ?? 1) * (BOTTOM - TOP);
  return (
    <styled.svg aria-hidden viewBox="0 0 64 84" width={16} flex="none" strokeWidth="1.5px">
      <clipPath id={clipId}>
        <path d={OUTLINE} />
      </clipPath>
      <styled.path d={OUTLINE} fill="sunken" />
      <styled.path
        d={`M0 ${level}H64V84H0z`}
        fill={share === null ? "line" : "accent"}
        clipPath={`url(#${clipId})`}
      />
      <styled.path d={OUTLINE} fill="none" stroke="ink" />
      <styled.path d="M9 3h46v9H9z" fill="surface" stroke="ink" strokeLinejoin="round" />
      <styled.g fill="surface" stroke="ink">
        <ellipse cx={32} cy={50} rx={8} ry={11} />
        <path d="M32 39c-5 7 5 15 0 22" fill="none" />
      </styled.g>
    </styled.svg>
  );
}
