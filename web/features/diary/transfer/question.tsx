import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { DIARY_YEARS } from "#server/domain/diary/entry.ts";
import { REPEATABLE_FIELDS } from "#server/domain/diary/sheet-fields.ts";
import { type ImportChoices, withColumn } from "#server/domain/imports.ts";
import { useMeasures, useToday } from "#web/features/diary/measures.ts";
import { Button } from "#web/ui/button.ts";
import { SelectField } from "#web/ui/forms/field.tsx";
import { Cluster } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";
import type { Failure } from "./send-file.ts";

export const QUESTION_CODES = ["AMBIGUOUS_DATES", "AMBIGUOUS_COLUMN", "MISSING_YEAR"] as const;

interface Props {
  failure: Failure;
  choices: ImportChoices;
  onAnswer: (choices: ImportChoices) => void;
}

/** Asks what the server could not tell from the file. */
export function Question({ failure, choices, onAnswer }: Props): ReactNode {
  const { t } = useTranslation("reading");
  const { day } = useMeasures();
  const { question, columnQuestion, yearQuestion } = failure;

  if (question) {
    const style: Intl.DateTimeFormatOptions = question.lacksYear
      ? { month: "long", day: "numeric" }
      : { dateStyle: "long" };
    return (
      <Answers text={t("questions.AMBIGUOUS_DATES.text", { written: question.written })}>
        {question.readings.map((reading) => (
          <Button
            key={reading.order}
            variant="outline"
            onClick={() => onAnswer({ ...choices, dateOrder: reading.order })}
          >
            {day(reading.day, style)}
          </Button>
        ))}
      </Answers>
    );
  }
  if (columnQuestion) {
    const { header, written, fields } = columnQuestion;
    const columnsWith = (field: string): ImportChoices["columns"] =>
      withColumn(choices.columns ?? [], { header, field }, REPEATABLE_FIELDS);
    return (
      <Answers text={t("questions.AMBIGUOUS_COLUMN.text", { header, written })}>
        {fields.map((field) => (
          <Button
            key={field}
            variant="outline"
            onClick={() => onAnswer({ ...choices, columns: columnsWith(field) })}
          >
            {t(`questions.AMBIGUOUS_COLUMN.${field}`)}
          </Button>
        ))}
      </Answers>
    );
  }
  return (
    <Answers text={t("questions.MISSING_YEAR.text", { written: yearQuestion?.written })}>
      <YearAnswer onAnswer={(year) => onAnswer({ ...choices, year })} />
    </Answers>
  );
}

function Answers({ text, children }: { text: string; children: ReactNode }): ReactNode {
  return (
    <styled.fieldset minWidth={0} overflowWrap="anywhere">
      <legend>{text}</legend>
      <Cluster marginTop={3} alignItems="end">
        {children}
      </Cluster>
    </styled.fieldset>
  );
}

function YearAnswer({ onAnswer }: { onAnswer: (year: number) => void }): ReactNode {
  const { t } = useTranslation("reading");
  const [year, setYear] = useState(parseInt(useToday()));
  return (
    <>
      <YearField value={year} onChange={setYear} />
      <Button onClick={() => onAnswer(year)}>{t("questions.MISSING_YEAR.answer")}</Button>
    </>
  );
}

export function YearField(props: { value: number; onChange: (year: number) => void }): ReactNode {
  const { t } = useTranslation("reading");
  const thisYear = parseInt(useToday());
  const years = Array.from({ length: thisYear - DIARY_YEARS[0] + 1 }, (_, back) => thisYear - back);
  return (
    <SelectField
      label={t("year")}
      value={props.value}
      onChange={({ target }) => props.onChange(Number(target.value))}
    >
      {years.map((year) => (
        <option key={year}>{year}</option>
      ))}
    </SelectField>
  );
}
