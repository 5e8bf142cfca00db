import { Send, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router-dom";
import { DEFAULT_LOCALE, isLocale, LANGUAGE_TAGS, type Locale } from "#server/domain/locales.ts";
import { checkEditions, ISSUE_MAX_LENGTH } from "#server/domain/newsletter/newsletter.ts";
import { byField, type FieldErrors, wordFieldError } from "#web/lib/api/field-errors.ts";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { localize, paths } from "#web/lib/paths.ts";
import { showToast } from "#web/lib/toasts.ts";
import { Button } from "#web/ui/button.ts";
import { Field, TextField } from "#web/ui/forms/field.tsx";
import { Form } from "#web/ui/forms/legacy-form.tsx";
import { TextArea } from "#web/ui/forms/input.ts";
import { Cluster } from "#web/ui/layout.ts";
import { Confirm, ConfirmSend } from "./confirm-dialogs.tsx";
import { LanguageChips } from "./language-chips.tsx";
import {
  DeleteIssueDocument,
  type IssueFragment,
  SaveIssueDocument,
  SendIssueDocument,
  TestIssueDocument,
} from "./newsletter.generated.ts";
import { Preview } from "./preview.tsx";
import { useDraft } from "./use-draft.ts";
import { useWrite } from "./use-write.ts";

interface Props {
  issue: IssueFragment;
  onSent: (issue: IssueFragment) => void;
}

export function Editor({ issue, onSent }: Props): ReactNode {
  const { id } = issue;
  const { t } = useTranslation("mailings");
  const { t: common } = useTranslation();
  const listAddress = localize(paths.adminSection("newsletter"), useLocale());
  const navigate = useNavigate();
  const [write, isBusy] = useWrite();
  const [asking, setAsking] = useState<"send" | "delete">();
  const draft = useDraft(
    issue,
    async (input) => asking === "delete" || !!(await write(SaveIssueDocument, { input })),
  );
  const [locale, setLocale] = useState<Locale>(DEFAULT_LOCALE);
  const [faults, setFaults] = useState<FieldErrors>({});
  const [saves, setSaves] = useState(0);
  const edition = draft.editions[locale];

  /** Everything acts on the saved draft, so everything saves first. */
  async function save(use: "draft" | "send"): Promise<boolean> {
    const found = checkEditions(Object.values(draft.editions), use);
    setFaults(byField(found));
    const faultyLocale = found[0]?.path[0];
    if (isLocale(faultyLocale)) setLocale(faultyLocale);
    if (found.length > 0 || !(await write(SaveIssueDocument, { input: draft.input }))) return false;
    draft.markSaved();
    setSaves(saves + 1);
    return true;
  }

  async function saveDraft(): Promise<void> {
    if (await save("draft")) showToast({ tone: "success", title: t("saved") });
  }

  async function sendTest(): Promise<void> {
    const variables = { id, locale: toApiLocale(locale) };
    if ((await save("send")) && (await write(TestIssueDocument, variables))) {
      showToast({ tone: "success", title: t("tested") });
    }
  }

  async function askToSend(): Promise<void> {
    if (await save("send")) setAsking("send");
  }

  async function send(): Promise<void> {
    const sent = await write(SendIssueDocument, { id });
    if (sent) onSent(sent);
  }

  async function remove(): Promise<void> {
    if (await write(DeleteIssueDocument, { id })) await navigate(listAddress, { replace: true });
  }

  const errorOf = (field: keyof typeof ISSUE_MAX_LENGTH): string | undefined =>
    wordFieldError(common, faults[`${locale}.${field}`], { max: ISSUE_MAX_LENGTH[field] });
  const dialog = { isBusy, onClose: () => setAsking(undefined) };

  return (
    <>
      <LanguageChips current={locale} onChoose={setLocale} />
      <Form onSubmit={saveDraft}>
        <TextField
          label={t("subject")}
          hint={t(locale === DEFAULT_LOCALE ? "required" : "optional")}
          error={errorOf("subject")}
          lang={LANGUAGE_TAGS[locale]}
          value={edition.subject}
          onChange={(event) => draft.edit({ ...edition, subject: event.target.value })}
        />
        <Field label={t("body")} hint={t("markdown")} error={errorOf("markdown")}>
          {(control) => (
            <TextArea
              {...control}
              rows={12}
              lang={LANGUAGE_TAGS[locale]}
              value={edition.markdown}
              onChange={(event) => draft.edit({ ...edition, markdown: event.target.value })}
            />
          )}
        </Field>
        <Cluster>
          <Button type="submit" size="sm" variant="outline" disabled={isBusy}>
            {t("save")}
          </Button>
          <Button size="sm" variant="outline" disabled={isBusy} onClick={() => void sendTest()}>
            {t("test")}
          </Button>
          <Button size="sm" disabled={isBusy} onClick={() => void askToSend()}>
            <Send />
            {t("send.button")}
          </Button>
          <Button size="sm" variant="ghost" marginLeft="auto" onClick={() => setAsking("delete")}>
            <Trash2 />
            {t("delete.button")}
          </Button>
        </Cluster>
      </Form>
      {(saves > 0 || issue.editions.length > 0) && <Preview key={saves} id={id} locale={locale} />}
      {asking === "send" && <ConfirmSend {...dialog} onConfirm={send} />}
      {asking === "delete" && <Confirm {...dialog} action="delete" onConfirm={remove} />}
    </>
  );
}
