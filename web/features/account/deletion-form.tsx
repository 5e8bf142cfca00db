import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useWrite } from "#web/lib/api/use-write.ts";
import { paths } from "#web/lib/paths.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { forgetPrivate } from "#web/lib/storage/private-keys.ts";
import { showToast } from "#web/lib/toasts.ts";
import { useGoOn } from "#web/lib/navigation/use-go-on.ts";
import { buttonRecipe } from "#web/ui/button.ts";
import { Notice } from "#web/ui/feedback/notice.ts";
import { Form, FormFailure, SubmitButton } from "#web/ui/forms/form.tsx";
import { useForm } from "#web/ui/forms/use-form.ts";
import { styled } from "#web/ui/styled.tsx";
import { DeleteAccountDocument } from "./account.generated.ts";
import { checkCurrentPassword, CurrentPasswordField } from "./current-password-field.tsx";

const Summary = styled("summary", buttonRecipe);

/** Folded away, so that an autofilled password never leaves the account one click from its end. */
export function DeletionForm({ isOnlyAdmin }: { isOnlyAdmin: boolean }): ReactNode {
  const { t } = useTranslation("account");
  const { refresh } = useAuth();
  const goOn = useGoOn();
  const [deleteAccount] = useWrite(DeleteAccountDocument, {
    refusals: { INVALID_CREDENTIALS: t("wrongPassword") },
  });
  const form = useForm({
    initial: { password: "" },
    check: checkCurrentPassword,
    submit: (input) => deleteAccount({ input }),
    // A large diary can take longer to delete than the browser waits.
    onFailure: ({ refusal }) => refusal ?? refresh(),
    onSuccess() {
      showToast({ tone: "success", title: t("deletion.done") });
      forgetPrivate(() => true);
      refresh();
      void goOn(paths.home, { replace: true });
    },
  });

  return (
    <details>
      <Summary variant="outline" color="bad" borderColor="bad">
        {t("deletion.open")}
      </Summary>
      <Notice tone="bad" marginBlock={4}>
        {t("deletion.warning")}
        {isOnlyAdmin && (
          <styled.p fontWeight="700" marginTop={2}>
            {t("deletion.onlyAdmin", { command: "beanbelt admin grant" })}
          </styled.p>
        )}
      </Notice>
      <Form state={form}>
        <CurrentPasswordField field={form.field} />
        <FormFailure />
        <SubmitButton alignSelf="flex-start">{t("deletion.action")}</SubmitButton>
      </Form>
    </details>
  );
}
