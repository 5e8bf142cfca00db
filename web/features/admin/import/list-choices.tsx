import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CountedValue, ListFileReading } from "#server/domain/cafes/import.ts";
import {
  type BaseField,
  LIST_FIELDS,
  OSM_TAG,
  REPEATABLE_FIELDS,
  TRANSLATED_FIELDS,
} from "#server/domain/cafes/list-fields.ts";
import type { FileReading, ImportChoices } from "#server/domain/imports.ts";
import { Choice, Fieldset, TextField } from "#web/ui/forms/field.tsx";
import { ReadingChoices } from "#web/ui/imports/reading-choices.tsx";
import { Box, styled } from "#web/ui/styled.tsx";
import type { Upload } from "./upload.ts";

type Values = Pick<Upload, "choices" | "date">;

interface Props extends Values {
  reading: (FileReading & Partial<ListFileReading>) | undefined;
  onChange: (change: Partial<Values>) => void;
  onReread: (choices: ImportChoices) => void;
}

/** How a café list is read. Needs the `reading` namespace. */
export function ListChoices({ reading, choices, date, onChange, onReread }: Props): ReactNode {
  const { t } = useTranslation(["reading", "admin"]);
  const change = (next: ImportChoices): void => onChange({ choices: next });

  function labelOf(field: string | null): string {
    const translated = TRANSLATED_FIELDS.find((one) => one.field === field);
    if (!translated) return t(`list.${(field as BaseField | typeof OSM_TAG | null) ?? "none"}`);
    const language = t(`admin:form.languages.${translated.locale}`);
    return t("list.inLanguage", { field: t(`list.${translated.base}`), language });
  }

  return (
    <ReadingChoices
      reading={reading}
      targets={{ fields: LIST_FIELDS, repeatable: REPEATABLE_FIELDS, labelOf }}
      choices={choices}
      onChange={change}
      onReread={onReread}
    >
      {(["categories", "statuses"] as const).map((kind) => (
        <Counting
          key={kind}
          label={t(kind)}
          values={reading?.[kind]}
          choices={choices}
          onChange={change}
        />
      ))}
      {reading && (
        <TextField
          type="date"
          label={t("listDate.label")}
          hint={t("listDate.hint")}
          value={date}
          onChange={({ target }) => onChange({ date: target.value })}
        />
      )}
    </ReadingChoices>
  );
}

interface CountingProps {
  label: string;
  values: readonly CountedValue[] | undefined;
  choices: ImportChoices;
  onChange: (choices: ImportChoices) => void;
}

function Counting({ label, values = [], choices, onChange }: CountingProps): ReactNode {
  if (values.length === 0) return null;
  const { include = [], exclude = [] } = choices;

  function choose(value: string, counts: boolean): void {
    const having = (list: readonly string[], has: boolean): string[] => [
      ...list.filter((one) => one !== value),
      ...(has ? [value] : []),
    ];
    onChange({ ...choices, include: having(include, counts), exclude: having(exclude, !counts) });
  }

  return (
    <Fieldset label={label}>
      <Box
        display="grid"
        gridTemplateColumns={{ sm: "1fr 1fr" }}
        columnGap={3}
        overflowWrap="anywhere"
      >
        {values.map(({ value, count, counts }) => (
          <Choice
            key={value}
            label={
              <span>
                {value} <styled.span color="muted">({count})</styled.span>
              </span>
            }
            checked={include.includes(value) || (counts && !exclude.includes(value))}
            onChange={({ target }) => choose(value, target.checked)}
          />
        ))}
      </Box>
    </Fieldset>
  );
}
