import { type ComponentProps, type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { type NumberReading, readNumber, writeNumber } from "#server/domain/numbers.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { Box, styled } from "#web/ui/styled.tsx";
import { Field } from "./field.tsx";
import { Input } from "./input.ts";

/** Long enough that the 3 on the way to 300 is not called a mistake. */
const PAUSE_MILLISECONDS = 800;

interface Props extends Omit<ComponentProps<typeof Input>, "onChange" | "onBlur"> {
  label: string;
  /** Shown in the field, and allowed after the number. */
  unit?: string;
  min: number;
  max: number;
  hint?: ReactNode;
  /** An error from elsewhere, such as the server. */
  error?: string;
  /** The text as typed, which the field never rewrites. */
  value: string;
  onChange: (text: string, reading: NumberReading) => void;
}

/** Says what is wrong with its text once the typing stops. Empty is fine unless `required`. */
export function NumberField({
  label,
  unit = "",
  min,
  max,
  hint,
  error,
  value,
  onChange,
  ...input
}: Props): ReactNode {
  const { t } = useTranslation();
  const locale = useLocale();
  const rule = { locale, unit, min, max };
  const [settled, setSettled] = useState(value);

  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [value]);

  const { issue } = readNumber(value, rule);
  const isWrong = issue && settled === value && (issue !== "REQUIRED" || input.required);
  const limits = { min: writeNumber(min, locale), max: writeNumber(max, locale) };

  return (
    <Field label={label} hint={hint} error={isWrong ? t(`fieldErrors.${issue}`, limits) : error}>
      {(control) => (
        <Box position="relative">
          <Input
            {...control}
            aria-describedby={[`${control.id}-unit`, control["aria-describedby"]].join(" ").trim()}
            inputMode="decimal"
            autoComplete="off"
            paddingRight={unit ? 10 : undefined}
            value={value}
            onChange={({ target }) => onChange(target.value, readNumber(target.value, rule))}
            onBlur={() => setSettled(value)}
            {...input}
          />
          <styled.span
            id={`${control.id}-unit`}
            position="absolute"
            right={3}
            top="50%"
            translate="0 -50%"
            color="muted"
            pointerEvents="none"
          >
            {unit}
          </styled.span>
        </Box>
      )}
    </Field>
  );
}
