import { lazy, type ReactNode, useEffect } from "react";
import { I18nextProvider } from "react-i18next";
import { Outlet, useLocation } from "react-router-dom";
import { splitLocale } from "#server/domain/locales.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { TRANSLATORS } from "#web/lib/i18n/i18n.ts";
import { WithStrings } from "#web/lib/i18n/with-strings.tsx";
import { OnDemand } from "#web/ui/feedback/on-demand.tsx";
import { Toaster } from "#web/ui/feedback/toaster.tsx";
import { Box, styled } from "#web/ui/styled.tsx";
import { BrewDock } from "./brew-dock.tsx";
import { CourseDock } from "./course-dock.tsx";
import { DiaryOutbox } from "./diary-outbox.tsx";
import { Footer } from "./footer.tsx";
import { Header } from "./header/header.tsx";
import { MAIN_ID, NavigationEffects } from "./navigation-effects.tsx";
import { OutageNotice } from "./outage-notice.tsx";

const AuthDialog = lazy(async () => ({
  default: (await import("#web/features/auth/auth-dialog.tsx")).AuthDialog,
}));

export function Layout(): ReactNode {
  const { path, locale } = splitLocale(useLocation().pathname);
  const { member, isDialogOpen, setDialogOpen } = useAuth();
  const memberId = member?.id;

  // The dialog belongs to the page that opened it, and has done its job once someone is signed in.
  useEffect(() => setDialogOpen(false), [path, setDialogOpen]);
  useEffect(() => {
    if (memberId !== undefined) setDialogOpen(false);
  }, [memberId, setDialogOpen]);

  return (
    <I18nextProvider i18n={TRANSLATORS[locale]}>
      <Box display="flex" flexDirection="column" minHeight="100dvh">
        <Header path={path} />
        <OutageNotice />
        <CourseDock />
        <styled.main id={MAIN_ID} tabIndex={-1} flex="1" minHeight="80dvh" outline="none">
          <Outlet />
        </styled.main>
        <Footer />
        <BrewDock />
      </Box>
      <Toaster />
      <NavigationEffects />
      {member && <DiaryOutbox memberId={member.id} />}
      {isDialogOpen && (
        <OnDemand onFail={() => setDialogOpen(false)}>
          <WithStrings namespace="auth">
            <AuthDialog />
          </WithStrings>
        </OnDemand>
      )}
    </I18nextProvider>
  );
}
