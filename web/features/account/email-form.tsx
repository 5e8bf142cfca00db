import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { checkEmail, EMAIL_MAX_LENGTH, LINK_HOURS } from "#server/domain/accounts/account.ts";
import { wordFieldError } from "#web/lib/api/field-errors.ts";
import { mutate } from "#web/lib/api/mutate.ts";
import { ActionForm } from "#web/ui/forms/action-form.tsx";
import { TextField } from "#web/ui/forms/field.tsx";
import { Notice } from "#web/ui/feedback/notice.ts";
import { RequestEmailChangeDocument } from "./account.generated.ts";
import { checkCurrentPassword, CurrentPasswordField } from "./current-password-field.tsx";

export function EmailForm(): ReactNode {
  const { t } = useTranslation(["account", "auth"]);
  const { t: common } = useTranslation();
  const [sentTo, setSentTo] = useState<string>();

  return (
    <>
      <ActionForm
        action={t("email.action")}
        check={(value) => ({ email: checkEmail(value("email")), ...checkCurrentPassword(value) })}
        send={(value) =>
          mutate(RequestEmailChangeDocument, {
            input: { email: value("email"), password: value("password") },
          })
        }
        refusals={{ INVALID_CREDENTIALS: t("wrongPassword"), EMAIL_TAKEN: t("auth:emailTaken") }}
        onDone={({ email }, form) => {
          form.reset();
          setSentTo(email);
        }}
      >
        {(issues) => (
          <>
            <TextField
              name="email"
              type="email"
              label={t("email.new")}
              error={wordFieldError(common, issues.email, { max: EMAIL_MAX_LENGTH })}
              autoComplete="email"
              required
            />
            <CurrentPasswordField issues={issues} />
          </>
        )}
      </ActionForm>
      {sentTo && (
        <Notice role="alert" tone="good">
          {t("email.sent", { email: sentTo, hours: LINK_HOURS.confirmEmail })}
        </Notice>
      )}
    </>
  );
}
