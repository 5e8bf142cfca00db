import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { type Box as Bounds, type Edges, toBox, toEdges } from "#server/domain/cafes/geo.ts";
import { recordOf } from "#server/domain/field-table.ts";
import { Fieldset, TextField } from "#web/ui/forms/field.tsx";
import { parseDegrees } from "#web/ui/map/typed-point.ts";
import { Box } from "#web/ui/styled.tsx";

const EDGES = ["west", "east", "south", "north"] as const;

/** A box as a form holds it. */
export type TypedEdges = Readonly<Record<keyof Edges, string>>;

export const NO_EDGES: TypedEdges = recordOf(EDGES, () => "");

/** An edge that cannot be read is NaN, which no check lets through. */
export function boxOf(typed: TypedEdges): Bounds {
  return toBox(recordOf(EDGES, (edge) => parseDegrees(typed[edge]) ?? NaN));
}

export function typedEdgesOf(box: Bounds): TypedEdges {
  return recordOf(EDGES, (edge) => String(Number(toEdges(box)[edge].toFixed(4))));
}

interface Props {
  value: TypedEdges;
  onChange: (value: TypedEdges) => void;
  error: string | undefined;
  /** What stands above the fields. */
  children?: ReactNode;
}

export function EdgeFields({ value, onChange, error, children }: Props): ReactNode {
  const { t } = useTranslation("admin");
  return (
    <Fieldset label={t("cities.box")} error={error}>
      {children}
      <Box
        display="grid"
        gridTemplateColumns={{ base: "1fr 1fr", sm: "repeat(4, 1fr)" }}
        gap={3}
        marginTop={2}
      >
        {EDGES.map((edge) => (
          <TextField
            key={edge}
            label={t(`cities.edges.${edge}`)}
            autoComplete="off"
            value={value[edge]}
            onChange={({ target }) => onChange({ ...value, [edge]: target.value })}
          />
        ))}
      </Box>
    </Fieldset>
  );
}
