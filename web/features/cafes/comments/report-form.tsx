import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { checkReason, REASON_MAX_LENGTH } from "#server/domain/access/reasons.ts";
import { wordFieldError } from "#web/lib/api/field-errors.ts";
import { useMutate } from "#web/lib/api/mutate.ts";
import { showToast } from "#web/lib/toasts.ts";
import { useRefusal } from "#web/lib/api/use-refusal.ts";
import { Button } from "#web/ui/button.ts";
import { TextField } from "#web/ui/forms/field.tsx";
import { Form } from "#web/ui/forms/legacy-form.tsx";
import { Cluster } from "#web/ui/layout.ts";
import { ReportCommentDocument } from "./comments.generated.ts";

export function ReportForm({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation("cafes");
  const { t: common } = useTranslation();
  const explain = useRefusal();
  const [send, isBusy] = useMutate();
  const [reason, setReason] = useState("");
  const [failure, setFailure] = useState<string>();
  const fault = wordFieldError(common, checkReason(reason, true), { max: REASON_MAX_LENGTH });

  async function submit(): Promise<void> {
    if (fault) return;
    const variables = { input: { commentId: id, reason } };
    const result = (await send(ReportCommentDocument, variables))?.result;
    // A comment that has gone in the meantime needs no report.
    if (result?.__typename === "CommentReport" || result?.code === "NOT_FOUND") {
      showToast({ tone: "success", title: t("thanks"), description: t("report.sent") });
      onClose();
    } else {
      setFailure((result && explain(result)) ?? t("submitFailed"));
    }
  }

  return (
    <Form onSubmit={submit} gap={2} marginTop={2} paddingInline={1}>
      <TextField
        label={t("comments.reportReason")}
        error={fault ?? failure}
        value={reason}
        onChange={(event) => setReason(event.target.value)}
      />
      <Cluster>
        <Button type="submit" size="sm" disabled={isBusy}>
          {t("report.submit")}
        </Button>
        <Button variant="ghost" size="sm" onClick={onClose}>
          {common("actions.cancel")}
        </Button>
      </Cluster>
    </Form>
  );
}
