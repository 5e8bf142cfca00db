import type { ReactNode } from "react";
import { CATEGORY_COLORS } from "#web/content/flavor-wheel/facts.ts";
import { labelTransform, RINGS, SECTOR, type Span, wedge } from "#web/lib/guides/wheel-geometry.ts";
import { styled } from "#web/ui/styled.tsx";
import { type Family, notesOf } from "./families.ts";
import { categoryChoice, type Choice, flavorChoice, type Selection } from "./selection.ts";

const EXTENT = RINGS.notes[1];
const LABEL_SIZE = 12.5;

const tint = (percent: number): string =>
  `color-mix(in oklab, currentColor ${percent}%, var(--chakra-colors-surface))`;

const Drawing = styled("svg", {
  base: {
    position: "absolute",
    top: "50%",
    left: "50%",
    translate: "-50% -50%",
    "& path": { stroke: "paper", strokeWidth: "2px", transition: "fill .2s" },
    "& text": { fill: "ink", textAnchor: "middle", dominantBaseline: "central" },
    "& [data-ring]": { cursor: "pointer", display: { base: "none", lg: "inline" } },
    "& [data-ring=petals]": { display: "inline", fill: tint(18) },
    "& [data-ring=rim]": { display: { base: "inline", lg: "none" }, fill: tint(70) },
    "& [data-ring=groups]": { fill: tint(52), fontWeight: "600" },
    "& [data-ring=notes]": { fill: tint(32), _hover: { fill: tint(56) } },
    "& [data-state=aside]": {
      "& [data-ring=groups]": { fill: tint(30) },
      "& [data-ring=notes]:not(:hover)": { fill: tint(17) },
      "& [data-ring=rim]": { fill: tint(45) },
    },
    "& [data-state=chosen] [data-ring=petals]": { fill: tint(40) },
    "& [data-ring][data-chosen=true], & [data-state=chosen] [data-ring=groups]": {
      fill: "currentColor",
      fontWeight: "600",
      "& text": { fill: "white" },
    },
  },
});

export interface WheelProps {
  families: readonly Family[];
  selection: Selection;
  onChoose: (choice: Choice) => void;
}

/** A shortcut for the pointer. The circles and chips do the same for everyone, so it is hidden. */
export function Rings({ families, selection, onChoose }: WheelProps): ReactNode {
  const size = 2 * EXTENT;
  return (
    <Drawing
      aria-hidden
      viewBox={`${-EXTENT} ${-EXTENT} ${size} ${size}`}
      style={{ width: size, height: size }}
    >
      {families.map((family, position) => {
        const notes = notesOf(family);
        const angle = (index: number): number => (position - 0.5 + index / notes.length) * SECTOR;
        const chooseFamily = (): void => onChoose(categoryChoice(selection, family.id));
        return (
          <g
            key={family.id}
            color={CATEGORY_COLORS[family.id]}
            data-state={
              selection.category && (selection.category === family.id ? "chosen" : "aside")
            }
          >
            <Piece ring="petals" span={[angle(0), angle(notes.length)]} onClick={chooseFamily} />
            {family.groups.map((group) => {
              const first = notes.findIndex((note) => group.notes.includes(note));
              const span: Span = [angle(first), angle(first + group.notes.length)];
              return (
                <Piece
                  key={group.id}
                  ring="groups"
                  span={span}
                  label={group.name}
                  onClick={chooseFamily}
                />
              );
            })}
            {notes.map(({ id, name }, index) => {
              const piece = {
                span: [angle(index), angle(index + 1)] as const,
                isChosen: id === selection.flavor,
              };
              return (
                <g key={id}>
                  <Piece {...piece} ring="rim" onClick={chooseFamily} />
                  <Piece
                    {...piece}
                    ring="notes"
                    label={name}
                    onClick={() => onChoose(flavorChoice(selection, id))}
                  />
                </g>
              );
            })}
          </g>
        );
      })}
    </Drawing>
  );
}

interface PieceProps {
  ring: keyof typeof RINGS;
  span: Span;
  label?: string;
  isChosen?: boolean;
  onClick: () => void;
}

function Piece({ ring, span, label, isChosen, onClick }: PieceProps): ReactNode {
  return (
    <g data-ring={ring} data-chosen={isChosen} onClick={onClick}>
      <path d={wedge(RINGS[ring], span)} />
      {label && (
        <text
          transform={labelTransform(RINGS[ring], span)}
          style={{ fontSize: sizeToFit(label, RINGS[ring]) }}
        >
          {label}
        </text>
      )}
    </g>
  );
}

/** A Latin letter is about half as wide as a Chinese or Japanese character. */
function sizeToFit(label: string, [inner, outer]: Span): number {
  const ems = label.length * (/\p{Script=Latin}/u.test(label) ? 0.45 : 1);
  return Math.min(LABEL_SIZE, Math.floor((outer - inner - 6) / ems));
}
