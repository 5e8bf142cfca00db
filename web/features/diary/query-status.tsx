import { type ReactNode, useEffect, useEffectEvent } from "react";
import { useTranslation } from "react-i18next";
import type { PagedQuery } from "#web/lib/api/use-paged-query.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { useConnection } from "#web/lib/api/network.ts";
import { Button } from "#web/ui/button.ts";
import { EmptyState } from "#web/ui/feedback/empty-state.tsx";
import { Column } from "#web/ui/layout.ts";
import { Loading } from "#web/ui/feedback/loading.tsx";
import { Notice } from "#web/ui/feedback/notice.ts";
import { useDiaryToasts } from "./use-diary-toasts.ts";
import type { QueryState } from "./use-viewer-query.ts";

/** A paged query's list, unless `QueryStatus` must stand in for it. */
export function listOf<List>({ list, status }: PagedQuery<List>): List | undefined {
  return status === "failed" || status === "missing" ? undefined : list;
}

/** Stands in for a query that has no answer: the wait, or the failure with its way out. */
export function QueryStatus({ query }: { query: QueryState }): ReactNode {
  const { t } = useTranslation("diary");
  if (query.status === "loading") return <Loading label={t("loading")} minHeight="16rem" />;
  return query.status === "missing" ? <SessionEnded /> : <NoAnswer query={query} />;
}

function NoAnswer({ query }: { query: QueryState }): ReactNode {
  const { t } = useTranslation("diary");
  const connection = useConnection();
  const retry = useEffectEvent(() => void query.refetch());
  useEffect(() => {
    if (connection === "back") retry();
  }, [connection]);

  if (connection === "online") return <LoadFailure query={query} />;
  if (connection === "offline") return <EmptyState message={t("offline")} />;
  return <Loading label={t("loading")} minHeight="16rem" />;
}

function LoadFailure({ query }: { query: QueryState }): ReactNode {
  const { t } = useTranslation(["diary", "common"]);
  const toasts = useDiaryToasts();
  const announce = useEffectEvent(() => toasts.failed(t("loadFailed")));
  useEffect(() => announce(), []);

  return (
    <Column alignItems="center" paddingBlock={12}>
      <Notice tone="bad">{t("loadFailed")}</Notice>
      <Button variant="outline" onClick={() => void query.refetch()}>
        {t("common:actions.retry")}
      </Button>
    </Column>
  );
}

function SessionEnded(): ReactNode {
  const { t } = useTranslation();
  const { setDialogOpen } = useAuth();
  return (
    <Column alignItems="center" paddingBlock={12}>
      <Notice role="alert">{t("errors.signedOut")}</Notice>
      <Button onClick={() => setDialogOpen(true)}>{t("account.signIn")}</Button>
    </Column>
  );
}
