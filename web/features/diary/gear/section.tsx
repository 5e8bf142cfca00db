import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { GEAR_KINDS, type GearKind } from "#server/domain/diary/gear.ts";
import { Caption, CardGrid } from "#web/features/diary/layout.ts";
import { useMeasures } from "#web/features/diary/measures.ts";
import { useNames } from "#web/features/diary/names.ts";
import { WaitingMark } from "#web/features/diary/outbox/waiting-mark.tsx";
import { useDiaryToasts } from "#web/features/diary/use-diary-toasts.ts";
import { lastSettingOf } from "#web/lib/diary/diary.ts";
import type { Gear } from "#web/lib/diary/records.ts";
import { useChanges } from "#web/lib/diary/use-changes.ts";
import { useDiary } from "#web/lib/diary/use-diary.ts";
import { Button } from "#web/ui/button.ts";
import { Confirm } from "#web/ui/feedback/confirm.tsx";
import { Card, Cluster, Column } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";
import { GearDialog } from "./gear-dialog.tsx";

export function Section(): ReactNode {
  const { t } = useTranslation("diary");
  const { gear: all } = useDiary();
  const [editing, setEditing] = useState<{ kind: GearKind; gear?: Gear }>();
  return (
    <Column gap={10}>
      {GEAR_KINDS.map((kind) => (
        <Column key={kind} as="section" gap={4}>
          <div>
            <styled.h3 textStyle="heading">{t(`gear.${kind}.title`)}</styled.h3>
            <Caption maxWidth="measure">{t(`gear.${kind}.lead`)}</Caption>
          </div>
          <CardGrid _empty={{ display: "none" }}>
            {all.map(
              (gear) =>
                gear.kind === kind && (
                  <GearCard key={gear.id} gear={gear} onEdit={() => setEditing({ kind, gear })} />
                ),
            )}
          </CardGrid>
          <Button variant="outline" alignSelf="start" onClick={() => setEditing({ kind })}>
            <Plus />
            {t(`gear.${kind}.add`)}
          </Button>
        </Column>
      ))}
      {editing && <GearDialog {...editing} onClose={() => setEditing(undefined)} />}
    </Column>
  );
}

function GearCard({ gear, onEdit }: { gear: Gear; onEdit: () => void }): ReactNode {
  const { t } = useTranslation("diary");
  const { methods } = useNames();
  const { number } = useMeasures();
  const toasts = useDiaryToasts();
  const changes = useChanges();
  const setting = lastSettingOf(useDiary(), gear.id);
  const facts = [
    methods[gear.methodId ?? ""],
    gear.settingStep && t("gear.steps", { step: number(gear.settingStep, 2) }),
    gear.higherIsFiner !== null && t(`gear.directions.${gear.higherIsFiner ? "finer" : "coarser"}`),
  ].filter(Boolean);

  function remove(): void {
    changes.remove("GEAR", gear.id);
    toasts.succeeded(t("gear.deleted"));
  }

  return (
    <Card as="li" display="flex" flexDirection="column" gap={1} padding={5} overflowWrap="anywhere">
      <styled.h4 textStyle="subheading" fontSize="lg">
        {gear.name}
      </styled.h4>
      {facts.length > 0 && <Caption>{facts.join(" · ")}</Caption>}
      {setting && <styled.p fontWeight="600">{t("gear.lastSetting", { setting })}</styled.p>}
      <WaitingMark id={gear.id} />
      <Cluster gap={0} marginTop="auto" marginBottom={-2} marginInline={-4} paddingTop={1}>
        <Button variant="ghost" size="sm" onClick={onEdit}>
          {t("edit")}
        </Button>
        <Confirm
          question={t("gear.deleteQuestion")}
          yes={t("deleteForGood")}
          no={t("keep")}
          onConfirm={remove}
        >
          {t("delete")}
        </Confirm>
      </Cluster>
    </Card>
  );
}
