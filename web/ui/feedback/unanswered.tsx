import { type ReactNode, useEffect, useEffectEvent } from "react";
import { useTranslation } from "react-i18next";
import { useConnection } from "#web/lib/api/network.ts";
import { Button } from "#web/ui/button.ts";
import { Loading } from "./loading.tsx";
import { Notice } from "./notice.ts";
import { Column } from "#web/ui/layout.ts";

interface Props {
  query: { loading: boolean; refetch: () => Promise<unknown> };
}

/** Stands in for a query that has no answer yet, or has failed. */
export function Unanswered({ query }: Props): ReactNode {
  return query.loading ? <Loading /> : <Failure query={query} />;
}

function Failure({ query }: Props): ReactNode {
  const { t } = useTranslation();
  const connection = useConnection();
  // Another failure shows in the query's own state.
  const retry = (): void => void Promise.allSettled([query.refetch()]);
  const onBack = useEffectEvent(retry);
  useEffect(() => {
    if (connection === "back") onBack();
  }, [connection]);

  if (connection === "offline") return <Notice role="status">{t("offline.list")}</Notice>;
  return (
    <Column>
      <Notice role="alert" tone="bad">
        {t("errors.listFailed")}
      </Notice>
      <Button variant="outline" alignSelf="center" onClick={retry}>
        {t("actions.retry")}
      </Button>
    </Column>
  );
}
