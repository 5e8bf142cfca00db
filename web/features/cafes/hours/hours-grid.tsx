import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { isBlank, type Period, type WeeklyHours } from "#server/domain/cafes/weekly-hours.ts";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { Button } from "#web/ui/button.ts";
import { ChoiceField } from "#web/ui/forms/choice-field.tsx";
import { Choice, Fieldset } from "#web/ui/forms/field.tsx";
import { Column } from "#web/ui/layout.ts";
import { Box, styled } from "#web/ui/styled.tsx";
import { DayPeriods, NEW_PERIOD } from "./day-periods.tsx";

interface Props {
  value: WeeklyHours;
  onChange: (value: WeeklyHours) => void;
  /** The form was sent with these hours, so a time that is still empty is a fault. */
  isRefused?: boolean;
}

/** The first of January 2024 was a Monday. */
const dateOf = (weekday: number): Date => new Date(Date.UTC(2024, 0, 1 + weekday));

/** Opening hours, day by day. A day that is ticked starts with the hours of the open day before it. */
export function HoursGrid({ value, onChange, isRefused }: Props): ReactNode {
  const { t } = useTranslation("cafes");
  const language = LANGUAGE_TAGS[useLocale()];
  const { days, holidays } = value;
  const nameOf = (day: number, weekday: "short" | "long"): string =>
    dateOf(day).toLocaleDateString(language, { weekday, timeZone: "UTC" });

  const setDay = (day: number, periods: readonly Period[]): void =>
    onChange({ ...value, days: days.with(day, periods) });
  const likeliest = (day: number): readonly Period[] =>
    [...days.slice(0, day).reverse(), ...days.slice(day)].find((periods) => periods.length > 0) ?? [
      NEW_PERIOD,
    ];
  const holidayChoices = { "": null, closed: [], other: likeliest(days.length) };
  const firstOpen = days.findIndex((periods) => periods.length > 0);

  return (
    <Fieldset
      label={t("hours.title")}
      error={isRefused && isBlank(value) ? t("grid.noDay") : undefined}
    >
      <styled.p fontSize="sm" color="muted" marginBottom={2}>
        {t("grid.hint")}
      </styled.p>
      {days.map((periods, day) => (
        <Box
          key={day}
          role="group"
          aria-label={nameOf(day, "long")}
          display="grid"
          gridTemplateColumns="4.25rem minmax(0, 1fr)"
          alignItems="start"
          columnGap={1}
          paddingBlock={1.5}
          borderTopWidth="1px"
        >
          <Choice
            label={nameOf(day, "short")}
            aria-label={nameOf(day, "long")}
            checked={periods.length > 0}
            onChange={({ target }) => setDay(day, target.checked ? likeliest(day) : [])}
          />
          <Column gap={1}>
            <DayPeriods
              value={periods}
              isRefused={isRefused}
              onChange={(next) => setDay(day, next)}
            />
            {day === firstOpen && days.some((other) => other.length === 0) && (
              <Button
                variant="ghost"
                size="sm"
                minHeight={9}
                paddingInline={2}
                alignSelf="start"
                color="accent"
                onClick={() => onChange({ ...value, days: days.map(() => periods) })}
              >
                {t("grid.everyDay")}
              </Button>
            )}
          </Column>
        </Box>
      ))}
      <Column
        role="group"
        aria-label={t("hours.publicHoliday")}
        gap={2}
        paddingTop={3}
        borderTopWidth="1px"
      >
        <ChoiceField
          label={t("hours.publicHoliday")}
          none={t("grid.asUsual")}
          options={[
            ["closed", t("hours.closed")],
            ["other", t("grid.otherHours")],
          ]}
          value={holidays ? (holidays.length > 0 ? "other" : "closed") : ""}
          onChange={(choice) =>
            onChange({ ...value, holidays: holidayChoices[choice as keyof typeof holidayChoices] })
          }
        />
        {holidays && holidays.length > 0 && (
          <DayPeriods
            value={holidays}
            isRefused={isRefused}
            onChange={(next) => onChange({ ...value, holidays: next })}
          />
        )}
      </Column>
    </Fieldset>
  );
}
