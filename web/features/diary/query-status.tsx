import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { useTranslation } from "react-i18next";
import { useAuth } from "#web/lib/session/auth.tsx";
import { useConnection } from "#web/lib/api/network.ts";
import { showToast } from "#web/lib/toasts.ts";
import { Button } from "#web/ui/button.ts";
import { EmptyState } from "#web/ui/feedback/empty-state.tsx";
import { Column } from "#web/ui/layout.ts";
import { Loading } from "#web/ui/feedback/loading.tsx";
import { Notice } from "#web/ui/feedback/notice.ts";

/** Nothing of a diary enters Apollo's cache, so what was read ends with its component. */
export const PRIVATE = { fetchPolicy: "no-cache" } as const;

interface ViewerQuery<Viewer> {
  readonly data?: { readonly viewer: Viewer | null };
  readonly previousData?: { readonly viewer: Viewer | null };
  readonly loading: boolean;
  readonly error?: unknown;
  readonly refetch: () => Promise<unknown>;
}

/** The latest answer, which stays on the page while the next one is on its way. */
export function viewerOf<Viewer>(query: ViewerQuery<Viewer>): Viewer | undefined {
  return query.error ? undefined : ((query.data ?? query.previousData)?.viewer ?? undefined);
}

/** A failure shows in the query's own state. */
export function reload(query: ViewerQuery<unknown>): void {
  query.refetch().catch(() => undefined);
}

/** Stands in for a query that has no answer: the wait, or the failure with its way out. */
export function QueryStatus({ query }: { query: ViewerQuery<unknown> }): ReactNode {
  const { t } = useTranslation("diary");
  if (query.loading) return <Loading label={t("loading")} minHeight="16rem" />;
  return query.error ? <NoAnswer query={query} /> : <SessionEnded query={query} />;
}

function NoAnswer({ query }: { query: ViewerQuery<unknown> }): ReactNode {
  const { t } = useTranslation("diary");
  const connection = useConnection();
  const retry = useEffectEvent(() => reload(query));
  useEffect(() => {
    if (connection === "back") retry();
  }, [connection]);

  if (connection === "online") return <LoadFailure query={query} />;
  if (connection === "offline") return <EmptyState message={t("offline")} />;
  return <Loading label={t("loading")} minHeight="16rem" />;
}

function LoadFailure({ query }: { query: ViewerQuery<unknown> }): ReactNode {
  const { t } = useTranslation("diary");
  const { t: common } = useTranslation();
  const announce = useEffectEvent(() =>
    showToast({ tone: "error", title: common("errors.title"), description: t("loadFailed") }),
  );
  useEffect(() => announce(), []);

  return (
    <Column alignItems="center" paddingBlock={12}>
      <Notice tone="bad">{t("loadFailed")}</Notice>
      <Button variant="outline" onClick={() => reload(query)}>
        {common("actions.retry")}
      </Button>
    </Column>
  );
}

function SessionEnded({ query }: { query: ViewerQuery<unknown> }): ReactNode {
  const { t } = useTranslation();
  const { member, setDialogOpen } = useAuth();
  const expired = useRef(member);
  const retry = useEffectEvent(() => reload(query));
  useEffect(() => {
    if (member !== expired.current) retry();
  }, [member]);

  return (
    <Column alignItems="center" paddingBlock={12}>
      <Notice role="alert">{t("errors.signedOut")}</Notice>
      <Button onClick={() => setDialogOpen(true)}>{t("account.signIn")}</Button>
    </Column>
  );
}
