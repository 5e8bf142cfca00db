import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { BRANDS } from "#server/domain/cafes/brands/brands.ts";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import type { ShopSummary } from "#web/features/cafes/listing/shop-summary.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { styled } from "#web/ui/styled.tsx";
import type { PeriodFragment, WeekFragment } from "./week-table.generated.ts";

interface Props {
  shop: ShopSummary;
  /** Null when the shop's hours could not be laid out by day. */
  week: WeekFragment | null;
  /** The text that the hours were read from. */
  writtenHours: string | null;
}

export function WeekTable({ shop, week, writtenHours }: Props): ReactNode {
  const { t } = useTranslation("cafes");
  const weekdays = new Intl.DateTimeFormat(LANGUAGE_TAGS[useLocale()], {
    weekday: "long",
    timeZone: "UTC",
  });

  if (!week) {
    if (shop.openingHours !== null)
      return <p>{t("hours.asWritten", { text: writtenHours ?? shop.openingHours })}</p>;
    const varies = BRANDS[shop.brandId].typical !== undefined;
    return <styled.p color="muted">{t(varies ? "hours.varies" : "hours.none")}</styled.p>;
  }

  return (
    <>
      <styled.dl
        display="grid"
        gridTemplateColumns="auto 1fr"
        columnGap={6}
        rowGap={0.5}
        fontVariantNumeric="tabular-nums"
      >
        {week.days.map(({ date, isPublicHoliday, periods }, index) => {
          const weekday = weekdays.format(new Date(date));
          const label = isPublicHoliday ? t("hours.holidayOn", { weekday }) : weekday;
          return <Day key={date} label={label} periods={periods} isToday={index === 0} />;
        })}
        {week.publicHoliday && (
          <Day label={t("hours.publicHoliday")} periods={week.publicHoliday} />
        )}
      </styled.dl>
      {writtenHours !== null && (
        <styled.p marginTop={3} fontSize="sm" color="muted" overflowWrap="anywhere">
          {t("hours.asWritten", { text: writtenHours })}
        </styled.p>
      )}
    </>
  );
}

function Day(props: {
  label: string;
  periods: readonly PeriodFragment[];
  isToday?: boolean;
}): ReactNode {
  const { t } = useTranslation("cafes");

  function describe({ opens, closes, certain }: PeriodFragment): string {
    if (closes === null) return t("hours.from", { time: opens });
    const span = opens === "00:00" && closes === "24:00" ? t("hours.allDay") : `${opens}–${closes}`;
    return certain ? span : t("hours.uncertain", { span });
  }

  const weight = props.isToday ? "700" : undefined;
  return (
    <>
      <styled.dt fontWeight={weight} _firstLetter={{ textTransform: "uppercase" }}>
        {props.label}
      </styled.dt>
      <styled.dd fontWeight={weight} textAlign="end">
        {props.periods.map(describe).join(t("listSeparator")) || t("hours.closed")}
      </styled.dd>
    </>
  );
}
