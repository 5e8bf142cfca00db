import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import {
  checkReportText,
  REPORT_KINDS,
  REPORT_MAX_LENGTH,
  type ReportKind,
} from "#server/domain/cafes/feedback.ts";
import type { Verdict } from "#server/domain/validation.ts";
import type { ShopSummary } from "#web/features/cafes/listing/shop-summary.ts";
import { wordFieldError } from "#web/lib/api/field-errors.ts";
import { useMutate } from "#web/lib/api/mutate.ts";
import { showToast } from "#web/lib/toasts.ts";
import { useRefusal } from "#web/lib/api/use-refusal.ts";
import { Button } from "#web/ui/button.ts";
import { Dialog } from "#web/ui/feedback/dialog.tsx";
import { Choice, Field, Fieldset } from "#web/ui/forms/field.tsx";
import { Form } from "#web/ui/forms/legacy-form.tsx";
import { TextArea } from "#web/ui/forms/input.ts";
import { Notice } from "#web/ui/feedback/notice.ts";
import { ReportShopDocument } from "./feedback.generated.ts";

export function ReportDialog({
  shop,
  onClose,
}: {
  shop: ShopSummary;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation("cafes");
  const { t: common } = useTranslation();
  const explain = useRefusal();
  const [send, isBusy] = useMutate();
  const [kind, setKind] = useState<ReportKind>("CORRECTION");
  const [text, setText] = useState("");
  const [issue, setIssue] = useState<Verdict>();
  const [failure, setFailure] = useState<string>();

  async function submit(): Promise<void> {
    const verdict = checkReportText(kind, text);
    setIssue(verdict);
    if (verdict) return;

    const variables = { input: { shopId: shop.id, kind, text } };
    const result = (await send(ReportShopDocument, variables))?.result;
    if (result?.__typename !== "ShopReport") {
      setFailure((result && explain(result)) ?? t("submitFailed"));
      return;
    }
    showToast({ tone: "success", title: t("thanks"), description: t("report.sent") });
    onClose();
  }

  return (
    <Dialog title={t("report.title", { name: shop.name })} onClose={onClose}>
      <Form onSubmit={submit}>
        <Fieldset label={t("report.kind")}>
          {REPORT_KINDS.map((option) => (
            <Choice
              key={option}
              type="radio"
              name="kind"
              label={t(`report.${option}`)}
              checked={option === kind}
              onChange={() => setKind(option)}
            />
          ))}
        </Fieldset>
        <Field
          label={t("report.text")}
          error={wordFieldError(common, issue, { max: REPORT_MAX_LENGTH })}
        >
          {(control) => (
            <TextArea
              {...control}
              rows={4}
              value={text}
              onChange={(event) => setText(event.target.value)}
            />
          )}
        </Field>
        {failure && (
          <Notice role="alert" tone="bad">
            {failure}
          </Notice>
        )}
        <Button type="submit" disabled={isBusy}>
          {isBusy ? t("submitting") : t("report.submit")}
        </Button>
      </Form>
    </Dialog>
  );
}
