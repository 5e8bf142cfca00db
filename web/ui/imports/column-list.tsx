import { type ReactNode, useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { type ColumnChoice, type ColumnReading, withColumn } from "#server/domain/imports.ts";
import { Button } from "#web/ui/button.ts";
import { Select } from "#web/ui/forms/input.ts";
import { styled } from "#web/ui/styled.tsx";

/** Past so many, columns that fill no field wait behind a button. */
const MOST_SHOWN = 40;

const Row = styled("li", {
  base: {
    display: "grid",
    gridTemplateColumns: { base: "minmax(0, 1fr)", sm: "repeat(2, minmax(0, 1fr))" },
    alignItems: "center",
    columnGap: 4,
    rowGap: 1.5,
    paddingBlock: 2.5,
    borderTopWidth: "1px",
  },
});

/** What one kind of import can make of a column. */
export interface Targets {
  readonly fields: readonly string[];
  /** Those that may have several columns. */
  readonly repeatable: readonly string[];
  readonly labelOf: (field: string | null) => string;
}

interface Props {
  columns: readonly ColumnReading[];
  targets: Targets;
  /** May be ahead of `columns`, which are as the server last read them. */
  chosen: readonly ColumnChoice[];
  onChange: (chosen: ColumnChoice[]) => void;
}

export function ColumnList({ columns, targets, chosen, onChange }: Props): ReactNode {
  const { t } = useTranslation("reading");
  const id = useId();
  const [showsAll, setShowsAll] = useState(false);
  const { fields, repeatable, labelOf } = targets;
  const current = chosen.reduce<readonly ColumnChoice[]>(
    (all, choice) => withColumn(all, choice, repeatable),
    columns,
  );
  const shown = columns.filter(
    ({ field }, index) => showsAll || field !== null || index < MOST_SHOWN,
  );

  return (
    <div>
      <ul>
        {shown.map(({ header, values }, index) => {
          const field = current.find((one) => one.header === header)?.field ?? null;
          const options = field === null || fields.includes(field) ? fields : [field, ...fields];
          return (
            <Row key={header}>
              <styled.div minWidth={0}>
                <styled.label htmlFor={`${id}-${index}`} fontWeight="600" overflowWrap="anywhere">
                  {header}
                </styled.label>
                <styled.p id={`${id}-${index}-values`} fontSize="sm" color="muted" truncate>
                  {values.join(" · ") || t("empty")}
                </styled.p>
              </styled.div>
              <Select
                id={`${id}-${index}`}
                aria-describedby={`${id}-${index}-values`}
                color={field === null ? "muted" : undefined}
                value={field ?? ""}
                onChange={({ target }) =>
                  onChange(withColumn(chosen, { header, field: target.value || null }, repeatable))
                }
              >
                <option value="">{labelOf(null)}</option>
                {options.map((option) => (
                  <option key={option} value={option} disabled={!fields.includes(option)}>
                    {labelOf(option)}
                  </option>
                ))}
              </Select>
            </Row>
          );
        })}
      </ul>
      {shown.length < columns.length && (
        <Button variant="outline" onClick={() => setShowsAll(true)}>
          {t("showAll", { total: columns.length })}
        </Button>
      )}
    </div>
  );
}
