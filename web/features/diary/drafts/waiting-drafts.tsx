import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "#web/ui/button.ts";
import { Cluster } from "#web/ui/layout.ts";
import { Notice } from "#web/ui/feedback/notice.ts";
import { type Draft, isWorthKeeping } from "./drafts.ts";

interface Props {
  drafts: readonly Draft[];
  onOpen: (key: string) => void;
}

/** Drafts that were set aside for another, or begun in another tab. */
export function WaitingDrafts({ drafts, onOpen }: Props): ReactNode {
  const { t } = useTranslation("diary");
  return drafts.filter(isWorthKeeping).map(({ key, fields }) => (
    <Notice key={key} paddingBlock={2}>
      <Cluster justifyContent="space-between" overflowWrap="anywhere">
        {t("form.waiting", { title: fields.title.trim() || t("form.untitled") })}
        <Button variant="outline" size="sm" onClick={() => onOpen(key)}>
          {t("form.resume")}
        </Button>
      </Cluster>
    </Notice>
  ));
}
