import { type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import {
  checkReportText,
  REPORT_KINDS,
  REPORT_MAX_LENGTH,
  type ReportKind,
} from "#server/domain/cafes/feedback.ts";
import { fieldErrorsOf } from "#server/domain/validation.ts";
import type { ShopSummary } from "#web/features/cafes/listing/shop-summary.ts";
import { useWrite } from "#web/lib/api/use-write.ts";
import { useDraft } from "#web/lib/drafts/use-draft.ts";
import { showToast } from "#web/lib/toasts.ts";
import { Dialog } from "#web/ui/feedback/dialog.tsx";
import { RestoredNotice } from "#web/ui/forms/draft-notices.tsx";
import { Choice, Fieldset, TextAreaField } from "#web/ui/forms/field.tsx";
import { Form, FormFailure, SubmitButton } from "#web/ui/forms/form.tsx";
import { useForm } from "#web/ui/forms/use-form.ts";
import { ReportShopDocument } from "./feedback.generated.ts";

const EMPTY_REPORT: { kind: ReportKind; text: string } = { kind: "CORRECTION", text: "" };

export function ReportDialog({
  shop,
  onClose,
}: {
  shop: ShopSummary;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation("cafes");
  const [report] = useWrite(ReportShopDocument, { otherFailure: t("submitFailed") });
  const draft = useDraft(`shop-report.${shop.id}`, { values: EMPTY_REPORT });
  const form = useForm({
    store: draft,
    check: ({ kind, text }) => fieldErrorsOf({ text: checkReportText(kind, text) }),
    submit: () =>
      draft.send((values, { idempotencyKey }) =>
        report({ input: { ...values, shopId: shop.id, idempotencyKey } }),
      ),
    onSuccess() {
      showToast({ tone: "success", title: t("thanks"), description: t("report.sent") });
      onClose();
    },
  });

  return (
    <Dialog title={t("report.title", { name: shop.name })} onClose={onClose}>
      <Form state={form}>
        <RestoredNotice draft={draft} />
        <Fieldset label={t("report.kind")}>
          {REPORT_KINDS.map((option) => (
            <Choice
              key={option}
              type="radio"
              name="kind"
              label={t(`report.${option}`)}
              checked={option === form.values.kind}
              onChange={() => form.set({ kind: option })}
            />
          ))}
        </Fieldset>
        <TextAreaField
          {...form.field("text", { max: REPORT_MAX_LENGTH })}
          label={t("report.text")}
          rows={4}
        />
        <FormFailure />
        <SubmitButton busyLabel={t("submitting")}>{t("report.submit")}</SubmitButton>
      </Form>
    </Dialog>
  );
}
