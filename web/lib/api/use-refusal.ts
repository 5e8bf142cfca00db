import { useTranslation } from "react-i18next";
import { useAuth } from "#web/lib/session/auth.tsx";
import { wordRefusal } from "./field-errors.ts";
import type { RefusalFragment } from "./user-error.generated.ts";

/**
 * Words a refusal that any mutation can meet. If the session has ended it also offers to sign in
 * on the spot, so that what the member has typed stays where it is.
 */
export function useRefusal(): (refusal: RefusalFragment) => string | undefined {
  const { t } = useTranslation();
  const { setDialogOpen } = useAuth();
  return (refusal) => {
    if (refusal.code === "UNAUTHENTICATED") setDialogOpen(true);
    return wordRefusal(t, refusal);
  };
}
