import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { WithApollo } from "#web/lib/api/apollo.tsx";
import { useAuth } from "#web/lib/session/auth.tsx";
import { Dialog } from "#web/ui/feedback/dialog.tsx";
import { AuthForm } from "./auth-form.tsx";
import type { AuthMode } from "./use-auth-form.ts";

/** Signs a visitor in without taking them from what they were doing. */
export function AuthDialog(): ReactNode {
  const { t } = useTranslation("auth");
  const { setDialogOpen } = useAuth();
  const [mode, setMode] = useState<AuthMode>("signIn");
  return (
    <Dialog title={t(`${mode}.title`)} onClose={() => setDialogOpen(false)}>
      <WithApollo>
        <AuthForm mode={mode} onModeChange={setMode} />
      </WithApollo>
    </Dialog>
  );
}
