import { chakra } from "@chakra-ui/react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Navigate, useLocation } from "react-router-dom";
import { useAuth } from "#web/lib/session/auth.tsx";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { definePage } from "#web/lib/page.ts";
import { localize, paths } from "#web/lib/paths.ts";
import { BackLink } from "#web/ui/back-link.tsx";
import { Illustration } from "#web/ui/illustration.tsx";
import { Column, Container } from "#web/ui/layout.ts";
import { AuthForm } from "./auth-form.tsx";
import type { AuthMode } from "./use-auth-form.ts";

export const page = definePage({
  namespaces: ["auth"],
  load: ({ i18n: { t } }) => ({
    meta: { title: t("account.signIn"), description: t("lead", { ns: "auth" }), noIndex: true },
  }),
  Component: AuthPage,
});

function AuthPage(): ReactNode {
  const { t } = useTranslation(["auth", "common"]);
  const locale = useLocale();
  const { member } = useAuth();
  const [mode, setMode] = useState<AuthMode>("signIn");
  // A link that interrupts something, such as commenting, says where to go back to.
  const state = useLocation().state as { returnTo?: string } | null;
  if (member) return <Navigate to={state?.returnTo ?? localize(paths.home, locale)} replace />;

  return (
    <Container
      display="grid"
      gridTemplateColumns={{ md: "minmax(0, 26rem) 1fr" }}
      gap={{ md: 12, lg: 24 }}
      maxWidth="68rem"
      paddingBlock={{ base: 8, md: 16 }}
    >
      <Column>
        <BackLink to={paths.home}>{t("common:actions.backHome")}</BackLink>
        <chakra.h1 textStyle="title">{t(`${mode}.title`)}</chakra.h1>
        <chakra.p color="muted">{t("lead")}</chakra.p>
        <AuthForm mode={mode} onModeChange={setMode} />
      </Column>
      <Illustration name="scenes/diary" alt="" hideBelow="md" borderRadius="lg" marginTop={10} />
    </Container>
  );
}
