import type { DocumentNode } from "@apollo/client";
import { useQuery } from "@apollo/client/react";
import { type ReactNode, useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { FEWEST_COUNTED } from "#server/domain/community/recipes.ts";
import { toastOutcome } from "#web/lib/api/outcome.ts";
import { useWrite } from "#web/lib/api/use-write.ts";
import { Choice } from "#web/ui/forms/field.tsx";
import { styled } from "#web/ui/styled.tsx";
import { CountBrewsDocument, CountsBrewsDocument } from "./count-brews.generated.ts";

/** A member's choice to count toward the figures of shared recipes. It needs the namespace `recipes`. */
export function CountBrews({ refetch }: { refetch?: readonly DocumentNode[] }): ReactNode {
  const { t } = useTranslation("recipes");
  const hintId = useId();
  const viewer = useQuery(CountsBrewsDocument).data?.viewer;
  const [countBrews] = useWrite(CountBrewsDocument, { refetch });
  const [sent, setSent] = useState<boolean>();

  async function choose(counts: boolean): Promise<void> {
    if (sent !== undefined) return;
    setSent(counts);
    toastOutcome(await countBrews({ counts }));
    setSent(undefined);
  }

  return (
    <div>
      <Choice
        label={t("counting.label")}
        aria-describedby={hintId}
        disabled={!viewer}
        checked={sent ?? viewer?.countsBrews ?? false}
        onChange={({ target }) => void choose(target.checked)}
      />
      <styled.p id={hintId} fontSize="sm" color="muted">
        {t("counting.hint", { fewest: FEWEST_COUNTED })}
      </styled.p>
    </div>
  );
}
