import { memo, type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { AdviceText } from "#web/features/diary/advice/advice-text.tsx";
import { adviceFor, homeBrews } from "#web/features/diary/advice/propose.ts";
import { RepeatButtons } from "#web/features/diary/advice/repeat-buttons.tsx";
import {
  type Repeat,
  repeatAdvised,
  repeatOf,
  untimed,
} from "#web/features/diary/advice/repeat.ts";
import { useBrewSummary } from "#web/features/diary/advice/use-brew-summary.ts";
import { BagStatus } from "#web/features/diary/beans/bag-status.tsx";
import { useStartEntry } from "#web/features/diary/drafts/use-start-entry.ts";
import { TasteBadges } from "#web/features/diary/entries/entry-labels.tsx";
import { Caption } from "#web/features/diary/layout.ts";
import { useNames } from "#web/features/diary/names.ts";
import { useDiaryToasts } from "#web/features/diary/use-diary-toasts.ts";
import type { Bag } from "#web/lib/diary/records.ts";
import { useChanges } from "#web/lib/diary/use-changes.ts";
import { useDiary } from "#web/lib/diary/use-diary.ts";
import { paths } from "#web/lib/paths.ts";
import { Button } from "#web/ui/button.ts";
import { Card, Cluster, Column } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { styled } from "#web/ui/styled.tsx";
import { Verdict } from "./verdict.tsx";

export const TodayCard = memo(function TodayCard({ bag }: { bag: Bag }): ReactNode {
  const { t } = useTranslation("diary");
  const { methods } = useNames();
  const summaryOf = useBrewSummary();
  const startEntry = useStartEntry();
  const toasts = useDiaryToasts();
  const changes = useChanges();
  const diary = useDiary();
  const [judging, setJudging] = useState<{ id: string; isNew: boolean }>();
  const judged = diary.find("ENTRY", judging?.id);
  const [last] = homeBrews(diary.entriesOf(bag));
  const advice = adviceFor(diary, bag);
  const isChange = advice && (advice.adjustment ?? advice.from !== last);

  function log(repeat: Repeat): void {
    const id = changes.create("ENTRY", repeat);
    setJudging({ id, isNew: true });
    toasts.succeeded(t("entries.added"), () => changes.remove("ENTRY", id));
  }

  return (
    <Card
      as="article"
      aria-label={bag.name}
      display="flex"
      flexDirection="column"
      gap={3}
      padding={4}
    >
      <Column gap={1}>
        <Link
          to={paths.bag(bag.id)}
          variant="plain"
          textStyle="subheading"
          fontSize="lg"
          lineClamp={2}
          overflowWrap="anywhere"
        >
          {bag.name}
        </Link>
        <BagStatus bag={bag} />
      </Column>
      {last && (
        <Cluster rowGap={0.5} fontSize="sm" overflowWrap="anywhere">
          <styled.span fontWeight="600">
            {diary.find("GEAR", last.brewerId)?.name ?? methods[last.methodId ?? ""] ?? last.title}
          </styled.span>
          {summaryOf(last)}
          {!judged && <TasteBadges entry={last} />}
        </Cluster>
      )}
      {judged ? (
        <Verdict
          key={judged.id}
          entry={judged}
          onUndo={judging?.isNew ? () => changes.remove("ENTRY", judged.id) : undefined}
          onDone={() => setJudging(undefined)}
        />
      ) : (
        last && (
          <RepeatButtons
            variant={isChange ? "outline" : undefined}
            label={t("today.again")}
            repeat={untimed(repeatOf(last))}
            onLog={log}
          />
        )
      )}
      {advice && (!judged || advice.reason !== "UNTASTED") && (
        <Column gap={2} paddingTop={3} borderTopWidth="1px">
          <AdviceText advice={advice} />
          {isChange && (
            <RepeatButtons
              label={t("today.apply")}
              repeat={repeatAdvised(advice, diary)}
              advice={advice}
              onLog={log}
            />
          )}
          {advice.reason === "UNTASTED" && (
            <Button
              variant="outline"
              size="sm"
              alignSelf="start"
              onClick={() => setJudging({ id: advice.from.id, isNew: false })}
            >
              {t("today.judge")}
            </Button>
          )}
        </Column>
      )}
      {!advice && (
        <>
          <Caption>{t("today.first")}</Caption>
          <Button onClick={() => startEntry({ title: bag.name, bagId: bag.id })}>
            {t("beans.brew")}
          </Button>
        </>
      )}
    </Card>
  );
});
