import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { ReasonDialog } from "#web/features/admin/reason-dialog.tsx";
import { useAction } from "#web/features/admin/use-action.ts";
import { Button } from "#web/ui/button.ts";
import {
  type AccountFragment,
  ReinstateMemberDocument,
  SuspendMemberDocument,
} from "./members.generated.ts";

/** Suspends an account, or reinstates it. An admin's can be neither. */
export function SuspensionButton({ account }: { account: AccountFragment }): ReactNode {
  const { t } = useTranslation("admin");
  const { act, isBusy } = useAction();
  const [isAsking, setAsking] = useState(false);
  const { id } = account;
  if (account.isAdmin) return null;

  const isSuspended = account.suspensionReason !== null;
  const reinstate = (): void => void act(ReinstateMemberDocument, { id }, t("members.reinstated"));
  return (
    <>
      <Button
        size="sm"
        variant="outline"
        disabled={isSuspended && isBusy}
        onClick={isSuspended ? reinstate : () => setAsking(true)}
      >
        {isSuspended ? t("members.reinstate") : t("members.suspend")}
      </Button>
      {isAsking && (
        <ReasonDialog
          title={t("members.suspendTitle", { name: account.fullName ?? account.email })}
          hint={t("members.suspendHint")}
          action={t("members.suspend")}
          isBusy={isBusy}
          onSubmit={(reason) =>
            act(SuspendMemberDocument, { input: { id, reason } }, t("members.suspended"))
          }
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
