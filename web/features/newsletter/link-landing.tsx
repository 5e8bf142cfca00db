import type { TypedDocumentNode } from "@graphql-typed-document-node/core";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "react-router-dom";
import { useMutate } from "#web/lib/api/mutate.ts";
import type { Page } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { showToast } from "#web/lib/toasts.ts";
import { Button, ButtonLink } from "#web/ui/button.ts";
import { Cluster } from "#web/ui/layout.ts";
import { PageHero } from "#web/ui/editorial/page-hero.tsx";

interface Props {
  action: "confirm" | "unsubscribe";
  mutation: TypedDocumentNode<{ result: { __typename: string } }, { token: string }>;
}

/** Where a link in a mail leads. It waits for a press, because mail scanners open links too. */
export function linkLanding(props: Props): Page {
  return {
    namespaces: ["newsletter"],
    load: ({ i18n: { t } }) => ({
      meta: {
        title: t(`${props.action}.ask.title`, { ns: "newsletter" }),
        description: t(`${props.action}.ask.text`, { ns: "newsletter" }),
        noIndex: true,
      },
    }),
    Component: () => <Landing {...props} />,
  };
}

function Landing({ action, mutation }: Props): ReactNode {
  const { t } = useTranslation(["newsletter", "common"]);
  const [search] = useSearchParams();
  const [stage, setStage] = useState<"ask" | "done" | "stale">("ask");
  const [send, isBusy] = useMutate();

  async function act(): Promise<void> {
    const data = await send(mutation, { token: search.get("token") ?? "" });
    if (data) setStage(data.result.__typename === "UserError" ? "stale" : "done");
    else
      showToast({ tone: "error", title: t("common:errors.failed"), description: t("failed.text") });
  }

  const isSubscribed = action === "confirm" && stage === "done";
  return (
    <div aria-live="polite">
      <PageHero
        eyebrow={t("name")}
        title={t(`${action}.${stage}.title`)}
        lead={t(`${action}.${stage}.text`)}
        illustration={{ name: "scenes/diary", alt: "" }}
      >
        {stage === "ask" ? (
          <Button disabled={isBusy} onClick={() => void act()}>
            {t(`${action}.button`)}
          </Button>
        ) : (
          <Cluster gap={3}>
            <ButtonLink to={paths.guidedBrews}>{t("common:nav.guidedBrews")}</ButtonLink>
            {!isSubscribed && (
              <ButtonLink variant="outline" to={paths.newsletter}>
                {t("again")}
              </ButtonLink>
            )}
          </Cluster>
        )}
      </PageHero>
    </div>
  );
}
