import { type ReactNode, useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { parsePath, useLocation, useNavigate } from "react-router-dom";
import { localize, splitLocale } from "#server/domain/locales.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { useUrlCriteria } from "#web/lib/navigation/use-url-criteria.ts";
import { definePage } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { returnToIn } from "#web/lib/session/return-to.ts";
import { BackLink } from "#web/ui/back-link.tsx";
import { Illustration } from "#web/ui/illustration.tsx";
import { Column, Container } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";
import { AuthForm } from "./auth-form.tsx";
import type { AuthMode } from "./use-auth-form.ts";

export const page = definePage({
  namespaces: ["auth"],
  load: ({ i18n: { t } }) => ({
    meta: { title: t("account.signIn"), description: t("lead", { ns: "auth" }), noIndex: true },
  }),
  Component: AuthPage,
});

const readMode = (search: string): { mode: AuthMode } => ({
  mode: new URLSearchParams(search).has("sign-up") ? "signUp" : "signIn",
});
const writeMode = ({ mode }: { mode: AuthMode }): string => (mode === "signUp" ? "?sign-up" : "");

function AuthPage(): ReactNode {
  const { t } = useTranslation(["auth", "common"]);
  const { member } = useAuth();
  const [{ mode }, change] = useUrlCriteria(readMode, writeMode);
  if (member) return <Return />;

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
        <styled.h1 textStyle="title">{t(`${mode}.title`)}</styled.h1>
        <styled.p color="muted">{t("lead")}</styled.p>
        <AuthForm mode={mode} onModeChange={(next) => change({ mode: next })} />
      </Column>
      <Illustration name="scenes/diary" alt="" hideBelow="md" borderRadius="lg" marginTop={10} />
    </Container>
  );
}

/** Leads back to the page whose link led here, or else home. */
function Return(): ReactNode {
  const locale = useLocale();
  const navigate = useNavigate();
  const { returnTo = paths.home, isDirect } = returnToIn(useLocation().state) ?? {};
  const hasLeft = useRef(false);

  useEffect(() => {
    if (hasLeft.current) return;
    hasLeft.current = true;
    const { pathname = paths.home, search = "", hash = "" } = parsePath(returnTo);
    const { path } = splitLocale(pathname);
    // Going back finds the page as it was left, with its scroll position and its filters.
    if (isDirect) void navigate(-1);
    else void navigate(localize(path + search + hash, locale), { replace: true });
  }, [returnTo, isDirect, locale, navigate]);

  return null;
}
