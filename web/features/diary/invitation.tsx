import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "react-router-dom";
import { useAuth } from "#web/lib/session/auth.tsx";
import {
  DIARY_CHANGE,
  FIRST_OUTBOX,
  hasPrivate,
  privateOwners,
} from "#web/lib/storage/private-keys.ts";
import { Button } from "#web/ui/button.ts";
import { Bullets, Spread } from "#web/ui/editorial/elements.ts";
import { Illustration } from "#web/ui/illustration.tsx";
import { Column } from "#web/ui/layout.ts";
import { Notice } from "#web/ui/feedback/notice.ts";
import { styled } from "#web/ui/styled.tsx";

/** What a visitor sees. They sign in on the spot, so an entry that waits in the address is kept. */
export function Invitation(): ReactNode {
  const { t } = useTranslation(["diary", "common"]);
  const { setDialogOpen } = useAuth();
  const [search] = useSearchParams();
  return (
    <Spread alignItems="center" paddingTop={8} borderTopWidth="1px">
      <Column alignItems="start">
        <styled.h2 textStyle="title">{t("signedOut.title")}</styled.h2>
        <p>{t("signedOut.text")}</p>
        {search.has("new") && <Notice tone="good">{t("signedOut.waiting")}</Notice>}
        {privateOwners().some((id) => hasPrivate(id, DIARY_CHANGE, FIRST_OUTBOX)) && (
          <Notice>{t("outbox.signedOut")}</Notice>
        )}
        <Button onClick={() => setDialogOpen(true)}>{t("common:account.signIn")}</Button>
        <Bullets color="muted" marginTop={2}>
          <li>{t("signedOut.log")}</li>
          <li>{t("signedOut.learn")}</li>
          <li>{t("signedOut.private")}</li>
        </Bullets>
      </Column>
      <Illustration name="scenes/diary" alt="" borderRadius="lg" />
    </Spread>
  );
}
