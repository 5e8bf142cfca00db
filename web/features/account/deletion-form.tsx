import { chakra } from "@chakra-ui/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router-dom";
import { useAuth } from "#web/lib/session/auth.tsx";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { mutate } from "#web/lib/api/mutate.ts";
import { localize, paths } from "#web/lib/paths.ts";
import { forgetPrivate } from "#web/lib/storage/storage.ts";
import { showToast } from "#web/lib/toasts.ts";
import { ActionForm } from "#web/ui/forms/action-form.tsx";
import { buttonRecipe } from "#web/ui/button.ts";
import { Notice } from "#web/ui/feedback/notice.ts";
import { DeleteAccountDocument } from "./account.generated.ts";
import { checkCurrentPassword, CurrentPasswordField } from "./current-password-field.tsx";

const Summary = chakra("summary", buttonRecipe);

/** Folded away, so that an autofilled password never leaves the account one click from its end. */
export function DeletionForm(): ReactNode {
  const { t } = useTranslation("account");
  const { refresh } = useAuth();
  const navigate = useNavigate();
  const locale = useLocale();

  return (
    <details>
      <Summary variant="outline" color="bad" borderColor="bad">
        {t("deletion.open")}
      </Summary>
      <Notice tone="bad" marginBlock={4}>
        {t("deletion.warning")}
      </Notice>
      <ActionForm
        action={t("deletion.action")}
        check={checkCurrentPassword}
        send={(value) => mutate(DeleteAccountDocument, { input: { password: value("password") } })}
        refusals={{ INVALID_CREDENTIALS: t("wrongPassword") }}
        onDone={() => {
          showToast({ tone: "success", title: t("deletion.done") });
          forgetPrivate(() => true);
          refresh();
          void navigate(localize(paths.home, locale), { replace: true });
        }}
      >
        {(issues) => <CurrentPasswordField issues={issues} />}
      </ActionForm>
    </details>
  );
}
