import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "react-router-dom";
import { useAuth } from "#web/lib/session/auth.tsx";
import { mutate } from "#web/lib/api/mutate.ts";
import { definePage, type PageData } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { ActionForm } from "#web/ui/forms/action-form.tsx";
import { SingleStepPage } from "#web/ui/single-step-page.tsx";
import { Link } from "#web/ui/link.tsx";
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

  return (
    <SingleStepPage
      title={meta.title}
      message={email ? t("confirm.done", { email }) : meta.description}
    >
      {!email && (
        <ActionForm
          action={t("confirm.action")}
          send={() => mutate(ConfirmEmailChangeDocument, { input: { token } })}
          refusals={{ NOT_FOUND: t("auth:staleLink"), EMAIL_TAKEN: t("auth:emailTaken") }}
          onDone={(result) => {
            setEmail(result.email);
            refresh();
          }}
        />
      )}
      <Link to={paths.account} alignSelf="flex-start">
        {t("confirm.onward")}
      </Link>
    </SingleStepPage>
  );
}
