import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { LINK_HOURS } from "#server/domain/accounts/account.ts";
import { checkEmail, EMAIL_MAX_LENGTH } from "#server/domain/email.ts";
import { fieldErrorsOf } from "#server/domain/validation.ts";
import { useWrite } from "#web/lib/api/use-write.ts";
import { definePage, type PageData } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { useReturnHere } from "#web/lib/session/return-to.ts";
import { TextField } from "#web/ui/forms/field.tsx";
import { Form, FormFailure, SubmitButton } from "#web/ui/forms/form.tsx";
import { useForm } from "#web/ui/forms/use-form.ts";
import { Link } from "#web/ui/link.tsx";
import { SingleStepPage } from "#web/ui/single-step-page.tsx";
import { RequestPasswordResetDocument } from "./forgot-password-page.generated.ts";

export const page = definePage({
  namespaces: ["auth"],
  load: ({ i18n: { t } }): PageData => ({
    meta: {
      title: t("forgot.title", { ns: "auth" }),
      description: t("forgot.lead", { ns: "auth" }),
      noIndex: true,
    },
  }),
  Component: ForgotPasswordPage,
});

function ForgotPasswordPage({ meta }: PageData): ReactNode {
  const { t } = useTranslation("auth");
  const [email, setEmail] = useState<string>();
  const [requestReset] = useWrite(RequestPasswordResetDocument);
  const returnHere = useReturnHere();
  const form = useForm({
    initial: { email: "" },
    check: (values) => fieldErrorsOf({ email: checkEmail(values.email) }),
    submit: (input) => requestReset({ input }),
    onSuccess: (result) => setEmail(result.email),
  });
  const minutes = LINK_HOURS.resetPassword * 60;

  return (
    <SingleStepPage
      title={meta.title}
      message={email ? t("forgot.sent", { email, minutes }) : meta.description}
    >
      <Form state={form}>
        <TextField
          {...form.field("email", { max: EMAIL_MAX_LENGTH })}
          type="email"
          label={t("email")}
          autoComplete="email"
          required
        />
        <FormFailure />
        <SubmitButton alignSelf="flex-start">{t("forgot.action")}</SubmitButton>
      </Form>
      <Link to={paths.auth} state={returnHere} alignSelf="flex-start">
        {t("forgot.back")}
      </Link>
    </SingleStepPage>
  );
}
