import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "react-router-dom";
import { useWrite } from "#web/lib/api/use-write.ts";
import { definePage, type PageData } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { Form, FormFailure, SubmitButton } from "#web/ui/forms/form.tsx";
import { useForm } from "#web/ui/forms/use-form.ts";
import { Link } from "#web/ui/link.tsx";
import { SingleStepPage } from "#web/ui/single-step-page.tsx";
import { ConfirmEmailChangeDocument } from "./confirm-email-page.generated.ts";

export const page = definePage({
  namespaces: ["account", "auth"],
  load: ({ i18n: { t } }): PageData => ({
    meta: {
      title: t("confirm.title", { ns: "account" }),
      description: t("confirm.lead", { ns: "account" }),
      noIndex: true,
    },
  }),
  Component: ConfirmEmailPage,
});

/** It waits for a click, because mail scanners open links and some run their scripts. */
function ConfirmEmailPage({ meta }: PageData): ReactNode {
  const { t } = useTranslation(["account", "auth"]);
  const { refresh } = useAuth();
  const token = useLocation().hash.slice(1);
  const [email, setEmail] = useState<string>();
  const [confirmChange] = useWrite(ConfirmEmailChangeDocument, {
    refusals: { NOT_FOUND: t("auth:staleLink"), EMAIL_TAKEN: t("auth:emailTaken") },
  });
  const form = useForm({
    initial: {},
    submit: () => confirmChange({ input: { token } }),
    onSuccess(result) {
      setEmail(result.email);
      refresh();
    },
  });

  return (
    <SingleStepPage
      title={meta.title}
      message={email ? t("confirm.done", { email }) : meta.description}
    >
      {!email && (
        <Form state={form}>
          <FormFailure />
          <SubmitButton alignSelf="flex-start">{t("confirm.action")}</SubmitButton>
        </Form>
      )}
      <Link to={paths.account} alignSelf="flex-start">
        {t("confirm.onward")}
      </Link>
    </SingleStepPage>
  );
}
