import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useFieldWords } from "#web/features/diary/saving/use-field-words.ts";
import { merged } from "#web/lib/diary/merge.ts";
import { outboxOf, type WaitingChange } from "#web/lib/diary/outbox.ts";
import { forgetPhotos } from "#web/lib/diary/photos/stored-photos.ts";
import { nameOf, valuesIn } from "#web/lib/diary/records.ts";
import { replicaOf } from "#web/lib/diary/replica.ts";
import { useDiary } from "#web/lib/diary/use-diary.ts";
import { type Conflict, resolve, type Side } from "#web/lib/drafts/merge.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { Button } from "#web/ui/button.ts";
import { Confirm } from "#web/ui/feedback/confirm.tsx";
import { Notice } from "#web/ui/feedback/notice.ts";
import { Conflicts } from "#web/ui/forms/draft-notices.tsx";
import { Cluster, Column } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";

/** The waiting changes that need their member's decision. */
export function HeldChanges(): ReactNode {
  const { t } = useTranslation("diary");
  return useDiary().waiting.map(
    (change) =>
      change.hold &&
      change.values && (
        <Column key={change.id} gap={2} role="group" aria-label={nameOf(change.values)}>
          <styled.p fontWeight="700" overflowWrap="anywhere">
            {t("outbox.heldTitle", { title: nameOf(change.values) })}
          </styled.p>
          <Decision {...change} />
        </Column>
      ),
  );
}

function Decision({ kind, id, base, values, hold }: WaitingChange): ReactNode {
  const { t } = useTranslation(["diary", "common"]);
  const memberId = useAuth().member?.id ?? "";
  const outbox = outboxOf(memberId);
  const wordsFor = useFieldWords(kind);
  const saved = replicaOf(memberId).state.get().records[kind].get(id);
  const edit = base && values && saved && merged(base, values, valuesIn(kind, saved));

  if (edit && edit.conflicts.length > 0) {
    const choose = (conflict: Conflict, side: Side): void =>
      outbox.amend(id, {
        ...resolve(edit, conflict, side),
        hold: edit.conflicts.length > 1 ? hold : null,
      });
    return <Conflicts draft={{ conflicts: edit.conflicts, resolve: choose }} wordsFor={wordsFor} />;
  }

  const photoFailure = hold === "CONFLICT" || hold === "REFUSED" ? null : hold;
  async function giveUp(): Promise<void> {
    await forgetPhotos(memberId, id);
    outbox.amend(id, photoFailure && { hold: null });
  }
  const label = t(photoFailure ? "outbox.withoutPhotos" : "outbox.discard");
  return (
    <Notice role="alert" tone="bad" color="ink">
      <p>{photoFailure ? t(`photos.failures.${photoFailure}`) : t("outbox.refused")}</p>
      <Cluster marginTop={2}>
        <Button variant="outline" size="sm" onClick={() => outbox.amend(id, { hold: null })}>
          {t("common:actions.retry")}
        </Button>
        <Confirm
          question={t("outbox.discardQuestion")}
          yes={label}
          no={t("keep")}
          onConfirm={giveUp}
        >
          {label}
        </Confirm>
      </Cluster>
    </Notice>
  );
}
