import type { ComponentProps, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Conflict, Side } from "#web/lib/drafts/merge.ts";
import type { Draft } from "#web/lib/drafts/use-draft.ts";
import { Button } from "#web/ui/button.ts";
import { Confirm } from "#web/ui/feedback/confirm.tsx";
import { Notice } from "#web/ui/feedback/notice.ts";
import { Cluster, Column } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";

type Discardable = Pick<Draft<object>, "isDirty" | "isRestored" | "discard">;

/** Says why a form does not open as it is saved. */
export function RestoredNotice({ draft }: { draft: Discardable }): ReactNode {
  const { t } = useTranslation();
  if (!draft.isRestored || !draft.isDirty) return null;
  return (
    <Cluster data-aside justifyContent="space-between" rowGap={0} fontSize="sm">
      <styled.p role="status" flex="1" color="muted">
        {t("drafts.restored")}
      </styled.p>
      <DiscardButton draft={draft} size="sm">
        {t("drafts.discard")}
      </DiscardButton>
    </Cluster>
  );
}

interface DiscardProps extends Pick<ComponentProps<typeof Button>, "size" | "children"> {
  draft: Discardable;
  onDiscarded?: () => void;
}

/** Such as Cancel. It asks first if anything was typed. */
export function DiscardButton({ draft, onDiscarded, ...button }: DiscardProps): ReactNode {
  const { t } = useTranslation();
  if (!draft.isDirty) return <Button variant="ghost" onClick={onDiscarded} {...button} />;
  return (
    <Confirm
      question={t("drafts.discardQuestion")}
      yes={t("drafts.discard")}
      no={t("drafts.keep")}
      size="md"
      onConfirm={() => {
        draft.discard();
        onDiscarded?.();
      }}
      {...button}
    />
  );
}

/** How a form's field and its values are put to the reader. */
export interface FieldWords {
  readonly label: string;
  readonly textOf?: (value: unknown) => string | undefined;
}

interface ConflictsProps {
  draft: Pick<Draft<object>, "conflicts" | "resolve">;
  wordsFor: (path: readonly string[]) => FieldWords;
}

/** Both versions of each field that was also changed elsewhere. A refused save brings the focus here. */
export function Conflicts({ draft, wordsFor }: ConflictsProps): ReactNode {
  const { t } = useTranslation();
  if (draft.conflicts.length === 0) return null;

  /** The button is about to go, so the focus moves to the other conflicts, or on to saving. */
  function choose({ form }: HTMLButtonElement, conflict: Conflict, side: Side): void {
    const next = draft.conflicts.length > 1 ? "[data-conflicts]" : "[type=submit]";
    form?.querySelector<HTMLElement>(next)?.focus();
    draft.resolve(conflict, side);
  }

  function version(conflict: Conflict, side: Side, { textOf }: FieldWords): ReactNode {
    const text = textOf?.(conflict[side]) ?? plainText(conflict[side]);
    return (
      <Column gap={2} padding={3} bg="paper" borderRadius="md" alignItems="start">
        <styled.p textStyle="eyebrow" color="muted">
          {t(`drafts.${side}.title`)}
        </styled.p>
        <styled.p flex="1" whiteSpace="pre-wrap" overflowWrap="anywhere" dir="auto">
          {text || t("drafts.empty")}
        </styled.p>
        <Button
          variant="outline"
          size="sm"
          onClick={({ currentTarget }) => choose(currentTarget, conflict, side)}
        >
          {t(`drafts.${side}.choose`)}
        </Button>
      </Column>
    );
  }

  return (
    <Notice role="alert" tone="bad" color="ink" tabIndex={-1} outline="none" data-conflicts>
      <p>{t("drafts.conflict")}</p>
      {draft.conflicts.map((conflict) => {
        const words = wordsFor(conflict.path);
        return (
          <styled.fieldset key={conflict.path.join()} marginTop={3} minWidth={0}>
            <styled.legend fontWeight="700">{words.label}</styled.legend>
            <styled.div display="grid" gridTemplateColumns={{ sm: "1fr 1fr" }} gap={2}>
              {version(conflict, "mine", words)}
              {version(conflict, "theirs", words)}
            </styled.div>
          </styled.fieldset>
        );
      })}
    </Notice>
  );
}

function plainText(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}
