import { Fragment, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useAuth } from "#web/lib/session/auth.tsx";
import { Button } from "#web/ui/button.ts";
import { EmptyState } from "./empty-state.tsx";
import { Loading } from "./loading.tsx";

interface Props {
  /** What a visitor is told. */
  message: string;
  children: ReactNode;
}

/** Shows its children to a member, afresh for each one, and lets a visitor sign in on the spot. */
export function MembersOnly({ message, children }: Props): ReactNode {
  const { t } = useTranslation();
  const { member, loading, setDialogOpen } = useAuth();
  if (member) return <Fragment key={member.id}>{children}</Fragment>;
  if (loading) return <Loading minHeight="16rem" />;
  return (
    <EmptyState message={message}>
      <Button onClick={() => setDialogOpen(true)}>{t("account.signIn")}</Button>
    </EmptyState>
  );
}
