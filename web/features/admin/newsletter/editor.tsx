import { Send, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { DEFAULT_LOCALE, isLocale, LANGUAGE_TAGS, type Locale } from "#server/domain/locales.ts";
import { checkEditions, ISSUE_MAX_LENGTH } from "#server/domain/newsletter/newsletter.ts";
import { toastOutcome } from "#web/lib/api/outcome.ts";
import { useWrite } from "#web/lib/api/use-write.ts";
import { toApiLocale } from "#web/lib/i18n/locale.ts";
import { showToast } from "#web/lib/toasts.ts";
import { Button } from "#web/ui/button.ts";
import { TextAreaField, TextField } from "#web/ui/forms/field.tsx";
import { Form, SubmitButton } from "#web/ui/forms/form.tsx";
import { type FieldProps, useForm } from "#web/ui/forms/use-form.ts";
import { Cluster } from "#web/ui/layout.ts";
import { ConfirmDelete, ConfirmSend } from "./confirm-dialogs.tsx";
import { LanguageChips } from "./language-chips.tsx";
import { type IssueFragment, TestIssueDocument } from "./newsletter.generated.ts";
import { Preview } from "./preview.tsx";
import { useDraft } from "./use-draft.ts";

export function Editor({ issue }: { issue: IssueFragment }): ReactNode {
  const { id } = issue;
  const { t } = useTranslation("mailings");
  const [locale, setLocale] = useState<Locale>(DEFAULT_LOCALE);
  const [dialog, setDialog] = useState<"send" | "delete">();
  const close = (): void => setDialog(undefined);
  const draft = useDraft(issue, { savesOnLeaving: dialog !== "delete" });
  const [sendTest] = useWrite(TestIssueDocument);

  // Which button submitted the form. Each saves, since the server tests and sends the saved draft.
  const [intent, setIntent] = useState<"save" | "test" | "send">("save");
  const form = useForm({
    store: [draft.editions, draft.edit],
    check: (editions) =>
      checkEditions(Object.values(editions), intent === "save" ? "draft" : "send"),
    onInvalid(errors) {
      const firstLocale = Object.keys(errors)[0]?.split(".")[0];
      if (isLocale(firstLocale)) setLocale(firstLocale);
    },
    async submit() {
      const saved = await draft.save();
      return saved.ok && intent === "test" ? sendTest({ id, locale: toApiLocale(locale) }) : saved;
    },
    onSuccess() {
      if (intent === "send") setDialog("send");
      else showToast({ tone: "success", title: t(intent === "test" ? "tested" : "saved") });
    },
    onFailure: toastOutcome,
  });

  const edition = form.values[locale];
  const field = (name: keyof typeof ISSUE_MAX_LENGTH): FieldProps => ({
    name,
    value: edition[name],
    onChange: ({ currentTarget }) =>
      form.set({ [locale]: { ...edition, [name]: currentTarget.value } }),
    error: form.errorOf(`${locale}.${name}`, { max: ISSUE_MAX_LENGTH[name] }),
  });

  return (
    <>
      <LanguageChips current={locale} onChoose={setLocale} />
      <Form state={form}>
        <TextField
          label={t("subject")}
          hint={t(locale === DEFAULT_LOCALE ? "required" : "optional")}
          lang={LANGUAGE_TAGS[locale]}
          autoComplete="off"
          {...field("subject")}
        />
        <TextAreaField
          label={t("body")}
          hint={t("markdown")}
          rows={12}
          lang={LANGUAGE_TAGS[locale]}
          {...field("markdown")}
        />
        <Cluster>
          <SubmitButton size="sm" variant="outline" onClick={() => setIntent("save")}>
            {t("save")}
          </SubmitButton>
          <SubmitButton size="sm" variant="outline" onClick={() => setIntent("test")}>
            {t("test")}
          </SubmitButton>
          <SubmitButton size="sm" onClick={() => setIntent("send")}>
            <Send />
            {t("send.button")}
          </SubmitButton>
          <Button size="sm" variant="ghost" marginLeft="auto" onClick={() => setDialog("delete")}>
            <Trash2 />
            {t("delete.button")}
          </Button>
        </Cluster>
      </Form>
      {(draft.hasBeenSaved || issue.editions.length > 0) && <Preview id={id} locale={locale} />}
      {dialog === "send" && <ConfirmSend id={id} onClose={close} />}
      {dialog === "delete" && <ConfirmDelete id={id} onClose={close} />}
    </>
  );
}
