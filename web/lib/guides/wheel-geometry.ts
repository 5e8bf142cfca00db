/** The wheel's measures, in pixels from its center and in degrees clockwise from the top. */
import { tenths } from "#server/domain/rounding.ts";

export type Span = readonly [from: number, to: number];

/** Of the circle on which the six categories sit. */
export const RADIUS = 130;
export const CATEGORY_SIZE = 78;
export const SECTOR = 60;

export const RINGS = {
  petals: [76, 172],
  /** Stands in for the two outer rings on a small screen. */
  rim: [173, 179],
  groups: [173, 262],
  notes: [262, 376],
} as const satisfies Record<string, Span>;

/** Rounded, since the last digits of a sine differ between engines, which would upset hydration. */
export function pointAt(radius: number, degrees: number): [x: number, y: number] {
  const radians = (degrees * Math.PI) / 180;
  return [tenths(radius * Math.sin(radians)), tenths(-radius * Math.cos(radians))];
}

/** The path of a piece of a ring, for less than half a turn. */
export function wedge([inner, outer]: Span, [from, to]: Span): string {
  const at = (radius: number, degrees: number): string => pointAt(radius, degrees).join(" ");
  return (
    `M${at(outer, from)}A${outer} ${outer} 0 0 1 ${at(outer, to)}` +
    `L${at(inner, to)}A${inner} ${inner} 0 0 0 ${at(inner, from)}Z`
  );
}

/** Places a label along a radius, so that it never reads upside down. */
export function labelTransform([inner, outer]: Span, [from, to]: Span): string {
  const degrees = tenths((from + to) / 2);
  const flip = degrees > 180 || degrees < 0 ? " rotate(180)" : "";
  return `rotate(${tenths(degrees - 90)}) translate(${(inner + outer) / 2})${flip}`;
}
