import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { DATE_ORDERS } from "#server/domain/date-order.ts";
import type { FileReading, ImportChoices } from "#server/domain/imports.ts";
import { Button } from "#web/ui/button.ts";
import { Notice } from "#web/ui/feedback/notice.ts";
import { SelectField } from "#web/ui/forms/field.tsx";
import { Column } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";
import { ColumnList, type Targets } from "./column-list.tsx";
import { EncodingField } from "./encoding-field.tsx";

interface Props {
  /** Undefined when the file could not be read at all. */
  reading: FileReading | undefined;
  targets: Targets;
  choices: ImportChoices;
  /** For a change that can wait until the person asks for a new preview. */
  onChange: (choices: ImportChoices) => void;
  /** For one that changes which columns there are. */
  onReread: (choices: ImportChoices) => void;
  children?: ReactNode;
}

/** Shows how a file was read, and lets the person change it. Needs the `reading` namespace. */
export function ReadingChoices(props: Props): ReactNode {
  const { reading, targets, choices, onChange, onReread } = props;
  const { t } = useTranslation("reading");
  const { columns = [], titles = [], sheets = [], dateOrder } = reading ?? {};
  const { forget } = choices;

  return (
    <Column as="section" gap={3}>
      <styled.h5 textStyle="eyebrow" color="muted">
        {t("title")}
      </styled.h5>
      {reading?.isRemembered && (
        <Notice>
          <p>{t("remembered")}</p>
          <Button variant="outline" marginTop={2} onClick={() => onReread({ forget: true })}>
            {t("forget")}
          </Button>
        </Notice>
      )}
      {sheets.length > 1 && (
        <SelectField
          label={t("sheet")}
          value={choices.sheet ?? reading?.sheet}
          onChange={({ target }) => onReread({ forget, sheet: target.value })}
        >
          {sheets.map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </SelectField>
      )}
      {titles.length > 0 && (
        <styled.p fontSize="sm" color="muted" overflowWrap="anywhere">
          {t("titles", { lines: titles.join(" · ") })}
        </styled.p>
      )}
      {columns.length > 0 && (
        <ColumnList
          columns={columns}
          targets={targets}
          chosen={choices.columns ?? []}
          onChange={(chosen) => onChange({ ...choices, columns: chosen })}
        />
      )}
      {props.children}
      {dateOrder && (
        <SelectField
          label={t("dateOrder.label")}
          value={choices.dateOrder ?? dateOrder}
          onChange={({ target }) =>
            onChange({ ...choices, dateOrder: DATE_ORDERS.find((one) => one === target.value) })
          }
        >
          {DATE_ORDERS.map((order) => (
            <option key={order} value={order}>
              {t(`dateOrder.${order}`)}
            </option>
          ))}
        </SelectField>
      )}
      {(!reading || reading.encoding) && (
        <EncodingField
          value={choices.encoding ?? ""}
          detected={choices.encoding ? undefined : reading?.encoding}
          onChange={(encoding) => onReread({ forget, encoding })}
        />
      )}
    </Column>
  );
}
