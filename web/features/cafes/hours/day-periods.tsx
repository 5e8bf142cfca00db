import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { checkDay, MOST_PERIODS, type Period } from "#server/domain/cafes/weekly-hours.ts";
import { Button } from "#web/ui/button.ts";
import { Input } from "#web/ui/forms/input.ts";
import { Box, styled } from "#web/ui/styled.tsx";

/** No times are offered, since offered ones get sent as facts. */
export const NEW_PERIOD: Period = { opens: "", closes: "" };

interface Props {
  value: readonly Period[];
  onChange: (value: readonly Period[]) => void;
  isRefused: boolean | undefined;
}

const TimeInput = styled(Input, {
  base: {
    minWidth: 0,
    minHeight: 9,
    paddingInline: 1.5,
    paddingBlock: 0,
    "&::-webkit-calendar-picker-indicator": { display: "none" },
  },
});

/** The times of one day: one stretch, or several with breaks between them. */
export function DayPeriods({ value, onChange, isRefused }: Props): ReactNode {
  const { t } = useTranslation("cafes");
  const verdict = checkDay(value);
  const fault =
    verdict === "INVALID_HOURS" ? t("grid.overlap") : verdict && isRefused && t("grid.incomplete");
  if (value.length === 0)
    return (
      <styled.p color="muted" lineHeight="2.25rem">
        {t("hours.closed")}
      </styled.p>
    );

  function row(period: Period, index: number): ReactNode {
    const time = (name: keyof Period): ReactNode => (
      <TimeInput
        type="time"
        aria-label={t(`grid.${name}`)}
        aria-invalid={Boolean(fault)}
        value={period[name]}
        onChange={({ target }) => onChange(value.with(index, { ...period, [name]: target.value }))}
      />
    );
    const { opens, closes } = period;
    const isOvernight = opens !== "" && closes > "00:00" && closes < opens;
    const note =
      opens !== "" && opens === closes ? t("hours.allDay") : isOvernight && t("grid.nextDay");
    return (
      <Box
        key={index}
        display="grid"
        gridTemplateColumns="1fr auto 1fr 2.25rem"
        alignItems="center"
        columnGap={1}
      >
        {time("opens")}
        <span aria-hidden>–</span>
        {time("closes")}
        {index === 0 ? (
          <Button
            variant="ghost"
            size="smallIcon"
            aria-label={t("grid.add")}
            disabled={value.length >= MOST_PERIODS}
            onClick={() => onChange([...value, NEW_PERIOD])}
          >
            <Plus />
          </Button>
        ) : (
          <Button
            variant="ghost"
            size="smallIcon"
            aria-label={t("grid.remove")}
            onClick={() => onChange(value.toSpliced(index, 1))}
          >
            <X />
          </Button>
        )}
        {note && (
          <styled.p gridColumn="1 / -1" fontSize="xs" color="muted">
            {note}
          </styled.p>
        )}
      </Box>
    );
  }

  return (
    <>
      {value.map(row)}
      {fault && (
        <styled.p role="alert" fontSize="sm" color="bad">
          {fault}
        </styled.p>
      )}
    </>
  );
}
