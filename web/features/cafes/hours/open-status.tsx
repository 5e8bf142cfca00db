import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import { isTrading } from "#server/domain/cafes/search/filter.ts";
import type { OpenStatus, ShopState } from "#server/domain/cafes/shops.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { Badge } from "#web/ui/chip.ts";
import { styled } from "#web/ui/styled.tsx";
import { type Moment, nextChange } from "./next-change.ts";

export interface Opening {
  readonly status: OpenStatus;
  readonly changesAt: string | null;
  readonly moment: Moment;
}

const COLORS = { OPEN: "good", CLOSED: "bad", UNKNOWN: "muted" };

/** A shop's state if that is unusual, and whether it is open once that is known. */
export function OpenStatusLine({
  state,
  opening,
}: {
  state: ShopState;
  opening: Opening | undefined;
}): ReactNode {
  const { t } = useTranslation("cafes");
  return (
    <>
      {state !== "OPERATING" && <Badge tone="bad">{t(`states.${state}`)}</Badge>}
      {opening && isTrading(state) && (
        <styled.span fontSize="sm" color="muted">
          <styled.span
            color={COLORS[opening.status]}
            fontWeight={opening.status === "UNKNOWN" ? "400" : "700"}
          >
            {t(`status.${opening.status}`)}
          </styled.span>
          <Change {...opening} />
        </styled.span>
      )}
    </>
  );
}

function Change({ status, changesAt, moment }: Opening): ReactNode {
  const { t } = useTranslation("cafes");
  const language = LANGUAGE_TAGS[useLocale()];
  if (changesAt === null || status === "UNKNOWN") return null;

  const instant = new Date(changesAt);
  const verb = status === "OPEN" ? "closes" : "opens";
  const change = nextChange(instant, status === "OPEN", moment);
  if (change.when === "soon") return ` · ${t(`${verb}.soon`, { count: change.count })}`;

  const weekday = instant.toLocaleDateString(language, {
    weekday: "long",
    timeZone: moment.timeZone,
  });
  return ` · ${t(`${verb}.${change.when}`, { time: change.time, weekday })}`;
}
