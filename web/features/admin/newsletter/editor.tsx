import { Send, Trash2 } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import {
  DEFAULT_LOCALE,
  isLocale,
  LANGUAGE_NAMES,
  LANGUAGE_TAGS,
  type Locale,
} from "#server/domain/locales.ts";
import { checkEditions, ISSUE_MAX_LENGTH } from "#server/domain/newsletter/newsletter.ts";
import { Aside } from "#web/features/admin/rows.ts";
import { toastOutcome } from "#web/lib/api/outcome.ts";
import { useWrite } from "#web/lib/api/use-write.ts";
import type { Draft } from "#web/lib/drafts/use-draft.ts";
import { toApiLocale } from "#web/lib/i18n/locale.ts";
import { showToast } from "#web/lib/toasts.ts";
import { Button } from "#web/ui/button.ts";
import { Conflicts, DiscardButton } from "#web/ui/forms/draft-notices.tsx";
import { TextAreaField, TextField } from "#web/ui/forms/field.tsx";
import { Form, SubmitButton } from "#web/ui/forms/form.tsx";
import { type FieldProps, useForm } from "#web/ui/forms/use-form.ts";
import { Cluster } from "#web/ui/layout.ts";
import { ConfirmDelete, ConfirmSend } from "./confirm-dialogs.tsx";
import { LanguageChips } from "./language-chips.tsx";
import {
  type IssueFragment,
  NewsletterIssuesDocument,
  SaveIssueDocument,
  TestIssueDocument,
} from "./newsletter.generated.ts";
import { Preview } from "./preview.tsx";
import type { Editions } from "./use-issue-draft.ts";

interface Props {
  issue: IssueFragment;
  draft: Draft<Editions>;
  /** A write was refused because the issue is no longer as it is shown. */
  onStale: () => void;
}

export function Editor({ issue, draft, onStale }: Props): ReactNode {
  const { id } = issue;
  const { t } = useTranslation(["mailings", "common"]);
  const [locale, setLocale] = useState<Locale>(DEFAULT_LOCALE);
  const [dialog, setDialog] = useState<"send" | "delete">();
  const close = (): void => setDialog(undefined);
  const refusals = { FORBIDDEN: t("closed"), NOT_FOUND: t("closed") };
  const [save] = useWrite(SaveIssueDocument, { refusals });
  const [sendTest] = useWrite(TestIssueDocument, { refusals });
  const [saveQuietly] = useWrite(SaveIssueDocument, {
    inBackground: true,
    refetch: [NewsletterIssuesDocument],
  });

  const saveWith = (write: typeof save): ReturnType<typeof save> =>
    draft.send((values, { expectedRevision }) => {
      const editions = Object.values(values).map((one) => ({
        ...one,
        locale: toApiLocale(one.locale),
      }));
      return write({ input: { id, editions, expectedRevision } });
    });

  // Leaving saves, so that other admins see the text. If that fails, the browser still has it.
  const leave = useEffectEvent(() => draft.isDirty && saveWith(saveQuietly));
  useEffect(() => () => void leave(), []);

  // Which button submitted the form. Each saves, since the server tests and sends the saved draft.
  const [intent, setIntent] = useState<"save" | "test" | "send">("save");
  const form = useForm({
    store: draft,
    check: (editions) =>
      checkEditions(Object.values(editions), intent === "save" ? "draft" : "send"),
    onInvalid(errors) {
      const firstLocale = Object.keys(errors)[0]?.split(".")[0];
      if (isLocale(firstLocale)) setLocale(firstLocale);
    },
    async submit() {
      const saved = await saveWith(save);
      return saved.ok && intent === "test" ? sendTest({ id, locale: toApiLocale(locale) }) : saved;
    },
    onSuccess() {
      if (intent === "send") setDialog("send");
      else showToast({ tone: "success", title: t(intent === "test" ? "tested" : "saved") });
    },
    onFailure(failure) {
      toastOutcome(failure);
      if (failure.refusal && failure.refusal.code in refusals) onStale();
    },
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
        <Conflicts
          draft={draft}
          wordsFor={([language, name]) => ({
            label: `${t(name === "subject" ? "subject" : "body")} · ${LANGUAGE_NAMES[language as Locale]}`,
          })}
        />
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
        {draft.isDirty && (
          <Cluster justifyContent="space-between" rowGap={0}>
            <Aside>{t("unsaved")}</Aside>
            <DiscardButton draft={draft} size="sm">
              {t("common:drafts.discard")}
            </DiscardButton>
          </Cluster>
        )}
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
      {issue.editions.length > 0 && <Preview key={issue.revision} id={id} locale={locale} />}
      {dialog === "send" && <ConfirmSend issue={issue} onStale={onStale} onClose={close} />}
      {dialog === "delete" && <ConfirmDelete id={id} onDeleted={draft.discard} onClose={close} />}
    </>
  );
}
