import type { ReactNode } from "react";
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
  onChange: (changes: Partial<Setup>) => void;
}

/** What a member brews the recipe with. It goes into the entry with the brew. */
export function SetupFields({ methodId, setup, onChange }: Props): ReactNode {
  const { t } = useTranslation("brew");
  const diary = useDiary();

  function chooseGrinder(grinderId: string): void {
    const setting = lastSettingOf(diary, grinderId, { methodId, bagId: setup.bagId });
    onChange({ grinderId, grinderSetting: setting ?? "" });
  }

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
