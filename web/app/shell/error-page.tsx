import { type ReactNode, useEffect } from "react";
import { useTranslation } from "react-i18next";
import { useLocation, useRouteError } from "react-router-dom";
import { isMendedByReload } from "#web/app/browser/missing-scripts.ts";
import { useConnection } from "#web/lib/api/network.ts";
import { Button } from "#web/ui/button.ts";
import { DeadEnd } from "#web/ui/feedback/dead-end.tsx";
import { Loading } from "#web/ui/feedback/loading.tsx";
import { OfflinePage } from "./offline-page.tsx";

export function ErrorPage(): ReactNode {
  const error = useRouteError();
  const { key } = useLocation();
  // The server has no connection to doubt, and of its own failures it sends only a word.
  return error instanceof Error && !import.meta.env.SSR ? (
    <FailureInBrowser key={key} error={error} />
  ) : (
    <Failure />
  );
}

function FailureInBrowser({ error }: { error: Error }): ReactNode {
  const connection = useConnection();
  const reloads = connection === "back" || (connection === "online" && isMendedByReload(error));

  // The reader has already left the last page, and drafts and timers are in local storage.
  useEffect(() => {
    if (reloads) location.reload();
  }, [reloads]);

  if (reloads || connection === "checking") return <Loading minHeight="50dvh" />;
  return connection === "offline" ? <OfflinePage /> : <Failure />;
}

function Failure(): ReactNode {
  const { t } = useTranslation();
  return (
    <DeadEnd title={t("errorPage.title")} message={t("errorPage.message")}>
      <Button variant="outline" onClick={() => location.reload()}>
        {t("actions.retry")}
      </Button>
    </DeadEnd>
  );
}
