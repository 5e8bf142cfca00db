import { Pencil, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { frozen, gramsLeft, isFrozen, thawed, type Usage } from "#server/domain/diary/bag-state.ts";
import { BAG_FIELDS } from "#server/domain/diary/bags.ts";
import { useStartEntry } from "#web/features/diary/drafts/use-start-entry.ts";
import { useToday } from "#web/features/diary/measures.ts";
import { useDiaryToasts } from "#web/features/diary/use-diary-toasts.ts";
import type { Bag } from "#web/lib/diary/records.ts";
import { useChanges } from "#web/lib/diary/use-changes.ts";
import { paths } from "#web/lib/paths.ts";
import { Button, ButtonLink } from "#web/ui/button.ts";
import { Confirm } from "#web/ui/feedback/confirm.tsx";
import { Cluster, Column } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";
import { SplitDialog } from "./split-dialog.tsx";

export function BagActions({
  bag,
  usage,
  onEdit,
}: {
  bag: Bag;
  usage: Usage;
  onEdit: () => void;
}): ReactNode {
  const { t } = useTranslation("diary");
  const toasts = useDiaryToasts();
  const startEntry = useStartEntry();
  const changes = useChanges();
  const today = useToday();
  const [isSplitting, setSplitting] = useState(false);
  const { id, finished, freezes } = bag;
  const isInFreezer = isFrozen(bag, today);
  const left = gramsLeft(bag, usage) ?? 0;

  function change(values: Partial<Bag>, message: string): void {
    const before = { finished, freezes };
    changes.update("BAG", id, values);
    toasts.succeeded(message, () => changes.update("BAG", id, before));
  }

  function remove(): void {
    changes.remove("BAG", id);
    toasts.succeeded(t("beans.deleted"));
  }

  return (
    <Column gap={2} marginTop="auto">
      <Cluster columnGap={2}>
        <ButtonLink to={paths.bag(id)} size="sm" variant={finished ? "outline" : "solid"}>
          {t("dialIn.open")}
        </ButtonLink>
        {!finished && (
          <Button
            variant="outline"
            size="sm"
            onClick={() => startEntry({ title: bag.name, bagId: id })}
          >
            {t("beans.brew")}
          </Button>
        )}
      </Cluster>
      <Cluster
        gap={0}
        paddingTop={2}
        marginBottom={-2}
        marginInline={-1.5}
        borderTopWidth="1px"
        css={{ "& > button": { paddingInline: 1.5, minWidth: 8 } }}
      >
        {!finished && (isInFreezer || freezes.length < BAG_FIELDS.freezes.maxCount) && (
          <Button
            variant="ghost"
            size="sm"
            onClick={() =>
              isInFreezer
                ? change({ freezes: thawed(freezes, today) }, t("beans.thawed"))
                : change({ freezes: frozen(freezes, today) }, t("beans.frozen"))
            }
          >
            {t(isInFreezer ? "beans.thaw" : "beans.freeze")}
          </Button>
        )}
        {!finished && left >= 1 && (
          <Button variant="ghost" size="sm" onClick={() => setSplitting(true)}>
            {t("beans.split.open")}
          </Button>
        )}
        <Button
          variant="ghost"
          size="sm"
          onClick={() =>
            change({ finished: !finished }, t(finished ? "beans.reopened" : "beans.putAway"))
          }
        >
          {t(finished ? "beans.reopen" : "beans.finish")}
        </Button>
        <Button variant="ghost" size="sm" marginLeft="auto" aria-label={t("edit")} onClick={onEdit}>
          <Pencil />
        </Button>
        <Confirm
          question={t("beans.deleteQuestion")}
          yes={t("deleteForGood")}
          no={t("keep")}
          onConfirm={remove}
        >
          <Trash2 />
          <styled.span srOnly>{t("delete")}</styled.span>
        </Confirm>
      </Cluster>
      {isSplitting && <SplitDialog bag={bag} left={left} onClose={() => setSplitting(false)} />}
    </Column>
  );
}
