import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { checkReason, REASON_MAX_LENGTH } from "#server/domain/access/reasons.ts";
import type { ContentKind } from "#server/domain/community/moderation.ts";
import { fieldErrorsOf } from "#server/domain/validation.ts";
import { WithApollo } from "#web/lib/api/apollo.tsx";
import { useWrite } from "#web/lib/api/use-write.ts";
import { useDraft } from "#web/lib/drafts/use-draft.ts";
import { paths } from "#web/lib/paths.ts";
import { showToast } from "#web/lib/toasts.ts";
import { Button } from "#web/ui/button.ts";
import { Dialog } from "#web/ui/feedback/dialog.tsx";
import { DiscardButton } from "#web/ui/forms/draft-notices.tsx";
import { Choice, TextAreaField } from "#web/ui/forms/field.tsx";
import { Form, FormFailure, SubmitButton } from "#web/ui/forms/form.tsx";
import { useForm } from "#web/ui/forms/use-form.ts";
import { Cluster } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { styled } from "#web/ui/styled.tsx";
import { ReportContentDocument } from "./report.generated.ts";
import { useMute } from "./use-mute.ts";

export interface Reported {
  kind: ContentKind;
  id: string;
  authorId: string;
}

type Props = Reported & { onClose: () => void };

export function ReportForm(props: Props): ReactNode {
  const { t } = useTranslation("reporting");
  return (
    <Dialog title={t(`titles.${props.kind}`)} onClose={props.onClose}>
      <WithApollo>
        <Fields {...props} />
      </WithApollo>
    </Dialog>
  );
}

function Fields({ kind, id, authorId, onClose }: Props): ReactNode {
  const { t } = useTranslation(["reporting", "common"]);
  const [report] = useWrite(ReportContentDocument);
  const mute = useMute(authorId);
  const [mutesToo, setMutesToo] = useState(false);
  const draft = useDraft(`${kind.toLowerCase()}-report.${id}`, { values: { reason: "" } });

  function thank(): void {
    draft.discard();
    showToast({ tone: "success", title: t("thanks"), description: t("sent") });
    if (mutesToo && !mute.isMuted) void mute.toggle();
    onClose();
  }

  async function onlyMute(): Promise<void> {
    if (await mute.toggle()) onClose();
  }

  const form = useForm({
    store: draft,
    check: ({ reason }) => fieldErrorsOf({ reason: checkReason(reason, true) }),
    checkOn: "change",
    submit: ({ reason }) => report({ input: { kind, id, reason } }),
    onSuccess: thank,
    onFailure({ refusal }) {
      // What has gone in the meantime needs no report.
      if (refusal?.code === "NOT_FOUND") thank();
    },
  });

  return (
    <Form state={form} gap={3}>
      <styled.p data-aside color="muted" fontSize="sm">
        {t("lead")} <Link to={paths.communityRules}>{t("rules")}</Link>
      </styled.p>
      <TextAreaField
        {...form.field("reason", { max: REASON_MAX_LENGTH })}
        label={t("reason")}
        rows={3}
      />
      {!mute.isMuted && (
        <div>
          <Choice
            label={t("mute.too")}
            checked={mutesToo}
            onChange={({ target }) => setMutesToo(target.checked)}
          />
          <styled.p color="muted" fontSize="sm">
            {t("mute.meaning")}
          </styled.p>
        </div>
      )}
      <FormFailure />
      <Cluster>
        <SubmitButton size="sm">{t("send")}</SubmitButton>
        {!mute.isMuted && (
          <Button
            variant="outline"
            size="sm"
            disabled={mute.isBusy}
            onClick={() => void onlyMute()}
          >
            {t("mute.only")}
          </Button>
        )}
        <DiscardButton draft={draft} size="sm" onDiscarded={onClose}>
          {t("common:actions.cancel")}
        </DiscardButton>
      </Cluster>
    </Form>
  );
}
