import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { checkEmail, EMAIL_MAX_LENGTH } from "#server/domain/email.ts";
import type { VarietalId } from "#server/domain/school/coffees.ts";
import { fieldErrorsOf } from "#server/domain/validation.ts";
import { WithApollo } from "#web/lib/api/apollo.tsx";
import { useWrite } from "#web/lib/api/use-write.ts";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { TextField } from "#web/ui/forms/field.tsx";
import { Form, FormFailure, SubmitButton } from "#web/ui/forms/form.tsx";
import { useForm } from "#web/ui/forms/use-form.ts";
import { type GuideFragment, RequestFreeGuideDocument } from "./free-guide.generated.ts";
import { FreeGuide } from "./free-guide.tsx";

export function FreeGuideForm({ varietal }: { varietal: VarietalId }): ReactNode {
  return (
    <WithApollo>
      <RequestForm varietalId={varietal} />
    </WithApollo>
  );
}

function RequestForm({ varietalId }: { varietalId: VarietalId }): ReactNode {
  const { t } = useTranslation("quizzes");
  const locale = toApiLocale(useLocale());
  const [guide, setGuide] = useState<GuideFragment>();
  const [requestGuide] = useWrite(RequestFreeGuideDocument);
  const form = useForm({
    initial: { email: "" },
    check: ({ email }) => fieldErrorsOf({ email: checkEmail(email) }),
    submit: ({ email }) => requestGuide({ input: { email, varietalId, locale } }),
    onSuccess: setGuide,
  });

  if (guide) return <FreeGuide guide={guide} email={form.values.email.trim()} />;
  return (
    <Form state={form} gap={3}>
      <TextField
        {...form.field("email", { max: EMAIL_MAX_LENGTH })}
        label={t("guide.email")}
        hint={t("guide.hint")}
        type="email"
        autoComplete="email"
        required
        autoFocus
      />
      <FormFailure />
      <SubmitButton busyLabel={t("guide.sending")} alignSelf={{ sm: "start" }}>
        {t("guide.send")}
      </SubmitButton>
    </Form>
  );
}
