import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { checkEmail, EMAIL_MAX_LENGTH } from "#server/domain/accounts/account.ts";
import type { VarietalId } from "#server/domain/school/coffees.ts";
import type { Verdict } from "#server/domain/validation.ts";
import { focusFirstInvalid, wordFieldError, wordRefusal } from "#web/lib/api/field-errors.ts";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { useMutate } from "#web/lib/api/mutate.ts";
import { Button } from "#web/ui/button.ts";
import { TextField } from "#web/ui/forms/field.tsx";
import { Form } from "#web/ui/forms/form.tsx";
import { Notice } from "#web/ui/feedback/notice.ts";
import { type GuideFragment, RequestFreeGuideDocument } from "./free-guide.generated.ts";
import { FreeGuide } from "./free-guide.tsx";

export function FreeGuideForm({ varietal }: { varietal: VarietalId }): ReactNode {
  const { t } = useTranslation("quizzes");
  const { t: common } = useTranslation();
  const locale = useLocale();
  const [email, setEmail] = useState("");
  const [issue, setIssue] = useState<Verdict>();
  const [failure, setFailure] = useState<string>();
  const [send, isSending] = useMutate();
  const [guide, setGuide] = useState<GuideFragment>();

  async function submit(form: HTMLFormElement): Promise<void> {
    const verdict = checkEmail(email);
    setIssue(verdict);
    setFailure(undefined);
    if (verdict) {
      focusFirstInvalid(form);
      return;
    }
    const input = { email, varietalId: varietal, locale: toApiLocale(locale) };
    const result = (await send(RequestFreeGuideDocument, { input }))?.result;
    if (result?.__typename === "FreeGuide") setGuide(result);
    else setFailure((result && wordRefusal(common, result)) ?? common("errors.tryLater"));
  }

  if (guide) return <FreeGuide guide={guide} email={email.trim()} />;
  return (
    <Form onSubmit={submit} gap={3}>
      <TextField
        label={t("guide.email")}
        hint={t("guide.hint")}
        error={wordFieldError(common, issue, { max: EMAIL_MAX_LENGTH })}
        type="email"
        name="email"
        autoComplete="email"
        required
        autoFocus
        value={email}
        onChange={(event) => setEmail(event.target.value)}
      />
      {failure && (
        <Notice role="alert" tone="bad">
          {failure}
        </Notice>
      )}
      <Button type="submit" disabled={isSending} alignSelf={{ sm: "start" }}>
        {t(isSending ? "guide.sending" : "guide.send")}
      </Button>
    </Form>
  );
}
