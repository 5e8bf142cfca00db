import { Bookmark, ChevronDown, LogOut, NotebookPen, ShieldCheck, UserRound } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { MAIN_ID } from "#web/app/shell/navigation-effects.tsx";
import { useAuth } from "#web/lib/session/auth.tsx";
import { paths } from "#web/lib/paths.ts";
import { useReturnHere } from "#web/lib/session/return-to.ts";
import { showToast } from "#web/lib/toasts.ts";
import { ButtonLink } from "#web/ui/button.ts";
import { Dropdown, DropdownButton, DropdownLink } from "#web/ui/forms/dropdown.tsx";
import { styled } from "#web/ui/styled.tsx";
import { hasUnsentWork } from "./unsent-work.ts";

export function AccountMenu(): ReactNode {
  const { t } = useTranslation();
  const { member } = useAuth();
  if (!member) return <SignInLink />;

  return (
    <Dropdown
      label={
        <>
          <styled.span hideFrom="xl">
            <UserRound />
          </styled.span>
          <styled.span maxWidth="6rem" truncate xlDown={{ srOnly: true }}>
            {member.fullName ?? member.email}
          </styled.span>
          <ChevronDown />
        </>
      }
      trigger={{ variant: "outline", paddingInline: 3, gap: 1 }}
    >
      <DropdownLink to={paths.diary}>
        <NotebookPen />
        {t("nav.diary")}
      </DropdownLink>
      <MemberItems />
    </Dropdown>
  );
}

export function SignInLink(): ReactNode {
  const { t } = useTranslation();
  const state = useReturnHere();
  return (
    <ButtonLink to={paths.auth} state={state} size="sm" whiteSpace="nowrap" data-item>
      {t("account.signIn")}
    </ButtonLink>
  );
}

export function MemberItems(): ReactNode {
  const { t } = useTranslation();
  const auth = useAuth();

  async function signOut(): Promise<void> {
    const { member } = auth;
    if (member && (await hasUnsentWork(member.id)) && !confirm(t("account.unsent"))) return;
    // This menu is about to go.
    document.getElementById(MAIN_ID)?.focus({ preventScroll: true });
    const isEverywhere = await auth.signOut();
    showToast({
      tone: "success",
      title: t(isEverywhere ? "account.signedOut" : "account.signedOutHere"),
    });
  }

  return (
    <>
      <DropdownLink to={paths.myCafes}>
        <Bookmark />
        {t("nav.myCafes")}
      </DropdownLink>
      <DropdownLink to={paths.account}>
        <UserRound />
        {t("nav.account")}
      </DropdownLink>
      {auth.member?.canModerate && (
        <DropdownLink to={paths.admin}>
          <ShieldCheck />
          {t(auth.member.isAdmin ? "nav.admin" : "nav.moderation")}
        </DropdownLink>
      )}
      <DropdownButton onClick={() => void signOut()}>
        <LogOut />
        {t("account.signOut")}
      </DropdownButton>
    </>
  );
}
