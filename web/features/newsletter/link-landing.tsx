import type { TypedDocumentNode } from "@graphql-typed-document-node/core";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "react-router-dom";
import { type MutationData, toastOutcome } from "#web/lib/api/outcome.ts";
import { useWrite } from "#web/lib/api/use-write.ts";
import type { Page } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { Button, ButtonLink } from "#web/ui/button.ts";
import { PageHero } from "#web/ui/editorial/page-hero.tsx";
import { Cluster } from "#web/ui/layout.ts";

interface Props {
  action: "confirm" | "unsubscribe";
  mutation: TypedDocumentNode<MutationData, { token: string }>;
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
  const [send, isBusy] = useWrite(mutation, { otherFailure: t("failed.text") });

  async function act(): Promise<void> {
    const outcome = await send({ token: search.get("token") ?? "" });
    if (outcome.ok) setStage("done");
    else if (outcome.refusal) setStage("stale");
    else toastOutcome(outcome);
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
