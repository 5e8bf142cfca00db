import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { BAG_FIELDS } from "#server/domain/diary/bags.ts";
import { Caption, FieldGrid } from "#web/features/diary/layout.ts";
import { useToday } from "#web/features/diary/measures.ts";
import { Button } from "#web/ui/button.ts";
import { TextField } from "#web/ui/forms/field.tsx";
import type { FormState } from "#web/ui/forms/use-form.ts";
import { Box } from "#web/ui/styled.tsx";
import type { BagForm } from "./bag-form.ts";

export function FreezeFields({ form }: { form: FormState<BagForm> }): ReactNode {
  const { t } = useTranslation("diary");
  const today = useToday();
  const { freezes } = form.values;
  return (
    <>
      <Caption>{t("beans.freezes.lead")}</Caption>
      {freezes.map((freeze, index) => (
        <Box
          key={index}
          role="group"
          aria-label={t("beans.freezes.nth", { number: index + 1 })}
          display="flex"
          gap={1}
        >
          <FieldGrid flex="1" gap={2} css={{ "--field": "9rem" }}>
            {(["from", "until"] as const).map((end) => (
              <TextField
                key={end}
                type="date"
                label={t(`beans.freezes.${end}`)}
                value={freeze[end]}
                error={form.errors[`freezes.${index}.${end}`] && t("beans.freezes.outOfOrder")}
                onChange={({ target }) =>
                  form.set({ freezes: freezes.with(index, { ...freeze, [end]: target.value }) })
                }
              />
            ))}
          </FieldGrid>
          <Button
            variant="ghost"
            size="icon"
            marginTop={7}
            aria-label={t("beans.freezes.remove")}
            onClick={() => form.set({ freezes: freezes.toSpliced(index, 1) })}
          >
            <X />
          </Button>
        </Box>
      ))}
      {freezes.length < BAG_FIELDS.freezes.maxCount && (
        <Button
          variant="outline"
          size="sm"
          alignSelf="start"
          onClick={() => form.set({ freezes: [...freezes, { from: today, until: "" }] })}
        >
          <Plus />
          {t("beans.freezes.add")}
        </Button>
      )}
    </>
  );
}
