import { type ReactNode, useEffect, useEffectEvent } from "react";
import { useTranslation } from "react-i18next";
import { ENTRY_FIELDS } from "#server/domain/diary/entry.ts";
import { lastSettingOf } from "#web/lib/diary/diary.ts";
import type { Setup } from "#web/lib/diary/setup.ts";
import { useDiary } from "#web/lib/diary/use-diary.ts";
import { BagField, GearField } from "#web/ui/diary/link-fields.tsx";
import { TextField } from "#web/ui/forms/field.tsx";
import { Box } from "#web/ui/styled.tsx";

interface Props {
  methodId: string;
  setup: Setup;
  /** A new setup starts with the only open bag and the only grinder. */
  isNew: boolean;
  onChange: (changes: Partial<Setup>) => void;
}

/** What a member brews the recipe with. It goes into the entry with the brew. */
export function SetupFields({ methodId, setup, isNew, onChange }: Props): ReactNode {
  const { t } = useTranslation("brew");
  const diary = useDiary();

  function chooseGrinder(grinderId: string): void {
    const setting = lastSettingOf(diary, grinderId, { methodId, bagId: setup.bagId });
    onChange({ grinderId, grinderSetting: setting ?? "" });
  }

  const chooseOnlyOnes = useEffectEvent(() => {
    const bagId = onlyIdOf(diary.bags.filter(({ finished }) => !finished));
    const grinderId = onlyIdOf(diary.gear.filter(({ kind }) => kind === "GRINDER"));
    const grinderSetting = lastSettingOf(diary, grinderId, { methodId, bagId }) ?? "";
    if (bagId || grinderId) onChange({ bagId, grinderId, grinderSetting });
  });
  const isWhole = diary.stage === "whole";
  useEffect(() => {
    if (isNew && isWhole) chooseOnlyOnes();
  }, [isNew, isWhole]);

  return (
    <Box
      display="grid"
      gridTemplateColumns="repeat(2, minmax(0, 1fr))"
      alignItems="end"
      gap={4}
      _print={{ display: "none" }}
    >
      {diary.bags.length > 0 && (
        <BagField value={setup.bagId} onChange={(bagId) => onChange({ bagId })} />
      )}
      <GearField
        kind="BREWER"
        value={setup.brewerId}
        onChange={(brewerId) => onChange({ brewerId })}
      />
      <GearField kind="GRINDER" value={setup.grinderId} onChange={chooseGrinder} />
      <TextField
        label={t("setup.setting")}
        autoComplete="off"
        maxLength={ENTRY_FIELDS.grinderSetting.maxLength}
        value={setup.grinderSetting}
        onChange={({ target }) => onChange({ grinderSetting: target.value })}
      />
    </Box>
  );
}

function onlyIdOf([first, ...others]: readonly { id: string }[]): string {
  return first && others.length === 0 ? first.id : "";
}
