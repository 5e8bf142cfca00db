import { Timer } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { AdviceText } from "#web/features/diary/advice/advice-text.tsx";
import { adviceFor, homeBrews, isIn, type Series } from "#web/features/diary/advice/propose.ts";
import { repeatAdvised, useTimerFor } from "#web/features/diary/advice/repeat.ts";
import { BagStatus } from "#web/features/diary/beans/bag-status.tsx";
import { useNames } from "#web/features/diary/names.ts";
import type { Bag } from "#web/lib/diary/records.ts";
import { useDiary } from "#web/lib/diary/use-diary.ts";
import { paths } from "#web/lib/paths.ts";
import { usePainted } from "#web/lib/use-painted.ts";
import { BackLink } from "#web/ui/back-link.tsx";
import { Button } from "#web/ui/button.ts";
import { GearField } from "#web/ui/diary/link-fields.tsx";
import { SelectField } from "#web/ui/forms/field.tsx";
import { Column } from "#web/ui/layout.ts";
import { Box, styled } from "#web/ui/styled.tsx";
import { BrewCharts } from "./brew-charts.tsx";
import { BrewTable } from "./brew-table.tsx";

/** One bag's brews by one method and grinder, side by side, with the next one to make. */
export function DialIn({ bag }: { bag: Bag }): ReactNode {
  const { t } = useTranslation("diary");
  const { methods } = useNames();
  const diary = useDiary();
  const timerFor = useTimerFor();
  const [chosen, setChosen] = useState<Series>();
  const all = homeBrews(diary.entriesOf(bag));
  const usual = all[0] ?? adviceFor(diary, bag)?.from;
  const grinder = diary.gear.find(({ kind }) => kind === "GRINDER");
  const { methodId, grinderId } = chosen ??
    usual ?? { methodId: "espresso", grinderId: grinder?.id ?? null };
  const series = { methodId, grinderId };
  const brews = all.filter((entry) => isIn(series, entry)).reverse();
  const advice = adviceFor(diary, bag, series);
  const next = advice && repeatAdvised(advice, diary);
  const openTimer = next && timerFor(next, advice);
  const isPainted = usePainted();

  return (
    <Column gap={5}>
      <Column gap={1}>
        <BackLink to={paths.diaryView("beans")}>{t("dialIn.back")}</BackLink>
        <styled.h3 textStyle="title" overflowWrap="anywhere">
          {bag.name}
        </styled.h3>
        <BagStatus bag={bag} />
      </Column>
      <Box
        display="grid"
        gridTemplateColumns={{ base: "minmax(0, 1fr)", lg: "minmax(0, 7fr) minmax(0, 5fr)" }}
        alignItems="start"
        columnGap={14}
        rowGap={10}
      >
        <Column gap={5}>
          <Box
            display="grid"
            gridAutoFlow="column"
            gridAutoColumns="minmax(0, 1fr)"
            alignItems="end"
            gap={3}
          >
            <SelectField
              label={t("fields.methodId")}
              value={methodId ?? ""}
              onChange={({ target }) => setChosen({ ...series, methodId: target.value || null })}
            >
              {all.some((entry) => entry.methodId === null) && (
                <option value="">{t("form.none")}</option>
              )}
              {Object.entries(methods).map(([id, name]) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </SelectField>
            <GearField
              kind="GRINDER"
              value={grinderId ?? ""}
              onChange={(id) => setChosen({ ...series, grinderId: id || null })}
            />
          </Box>
          <Column
            role="status"
            gap={3}
            alignItems="start"
            padding={4}
            bg="sunken"
            borderRadius="lg"
          >
            {advice ? <AdviceText advice={advice} /> : <p>{t("dialIn.first")}</p>}
            {openTimer && (
              <Button variant="outline" size="sm" onClick={openTimer}>
                <Timer />
                {t("dialIn.timer")}
              </Button>
            )}
          </Column>
          <BrewTable
            key={`${methodId} ${grinderId}`}
            brews={brews}
            next={{ title: bag.name, ...next, ...series, bagId: bag.id }}
          />
        </Column>
        {isPainted && <BrewCharts brews={brews} />}
      </Box>
    </Column>
  );
}
