/** What every widget is made of. */
import { type ReactNode, useId } from "react";
import type { ItemFragment } from "#web/features/course/course.generated.ts";
import { LessonText } from "#web/features/course/lesson/lesson-text.tsx";
import { Chip } from "#web/ui/chip.ts";
import { Card, Cluster, Column } from "#web/ui/layout.ts";
import { Box, styled } from "#web/ui/styled.tsx";

/** Where nothing can be played with, the controls go and every part is listed. */
const STILL = "@media print, (scripting: none)";

export interface Part<Id extends string> extends ItemFragment {
  readonly id: Id;
}

interface Props<Id extends string> {
  parts: readonly Part<Id>[];
  shown: readonly Id[];
  controls?: ReactNode;
  /** The drawing. */
  children: ReactNode;
}

export function Frame<Id extends string>(props: Props<Id>): ReactNode {
  const { parts, shown, controls, children } = props;
  return (
    <Card data-widget padded={false} marginTop={2} marginInline={-2} _print={{ marginTop: 4 }}>
      <Box colorScheme="light" bg="sunken" color="ink" padding={3} printColorAdjust="exact">
        {children}
      </Box>
      <Column padding={{ base: 4, md: 6 }}>
        {controls && (
          <Column gap={2} css={{ [STILL]: { display: "none" } }}>
            {controls}
          </Column>
        )}
        <Column as="dl" aria-live="polite" gap={3} minHeight={{ base: 32, md: 20 }}>
          {parts.map(({ id, label, value, html }) => (
            <Box
              key={id}
              display={shown.includes(id) ? "block" : "none"}
              css={{ [STILL]: { display: "block" } }}
            >
              <styled.dt textStyle="subheading">
                {label}{" "}
                <styled.span fontFamily="body" fontSize="sm" fontWeight="400" color="muted">
                  {value}
                </styled.span>
              </styled.dt>
              <dd>
                <LessonText html={html} />
              </dd>
            </Box>
          ))}
        </Column>
      </Column>
    </Card>
  );
}

/** The words around it say all that it shows. */
export const Drawing = styled(
  "svg",
  {
    base: {
      width: "full",
      maxWidth: "28rem",
      marginInline: "auto",
      fontSize: "12px",
      strokeLinecap: "round",
      strokeLinejoin: "round",
      "& text": { fill: "muted" },
      _print: { maxWidth: "20rem" },
    },
  },
  { defaultProps: { viewBox: "0 0 320 220", "aria-hidden": true } },
);

export function PartChips<Id extends string>(props: {
  parts: readonly Part<Id>[];
  chosen: Id;
  onChoose: (id: Id) => void;
}): ReactNode {
  return (
    <Cluster>
      {props.parts.map(({ id, label }) => (
        <Chip key={id} aria-pressed={id === props.chosen} onClick={() => props.onChoose(id)}>
          {label}
        </Chip>
      ))}
    </Cluster>
  );
}

interface SliderProps {
  label: string;
  /** The value, in words. */
  text: string;
  range: readonly [min: number, max: number];
  step?: number;
  value: number;
  onChange: (value: number) => void;
}

export function Slider({ label, text, range, step, value, onChange }: SliderProps): ReactNode {
  const id = useId();
  return (
    <div>
      <Cluster justifyContent="space-between" fontSize="sm">
        <styled.label htmlFor={id} fontWeight="600">
          {label}
        </styled.label>
        <span aria-hidden>{text}</span>
      </Cluster>
      <styled.input
        id={id}
        type="range"
        min={range[0]}
        max={range[1]}
        step={step}
        value={value}
        aria-valuetext={text}
        onChange={({ target }) => onChange(target.valueAsNumber)}
        width="full"
        height={9}
        accentColor="accent"
      />
    </div>
  );
}
