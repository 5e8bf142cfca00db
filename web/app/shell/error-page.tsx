import { type ReactNode, useEffect } from "react";
import { useTranslation } from "react-i18next";
import { useLocation, useRouteError } from "react-router-dom";
import { isMendedByReload } from "#web/app/missing-scripts.ts";
import { useConnection } from "#web/lib/api/network.ts";
import { paths } from "#web/lib/paths.ts";
import { Button, ButtonLink } from "#web/ui/button.ts";
import { DeadEnd } from "#web/ui/feedback/dead-end.tsx";
import { Loading } from "#web/ui/feedback/loading.tsx";
import { documentTitle } from "./title.ts";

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
  return connection === "offline" ? <Offline /> : <Failure />;
}

function Offline(): ReactNode {
  const { t } = useTranslation();
  const title = t("offline.title");
  useEffect(() => {
    document.title = documentTitle(title);
  }, [title]);

  return (
    <DeadEnd title={title} message={t("offline.message")}>
      <ButtonLink to={paths.guidedBrews} variant="outline">
        {t("nav.guidedBrews")}
      </ButtonLink>
    </DeadEnd>
  );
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
