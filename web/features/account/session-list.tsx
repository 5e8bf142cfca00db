import { Box, chakra } from "@chakra-ui/react";
import { type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import { useAuth } from "#web/lib/session/auth.tsx";
import { mutate } from "#web/lib/api/mutate.ts";
import { showToast } from "#web/lib/toasts.ts";
import { Button } from "#web/ui/button.ts";
import { Timestamp } from "#web/ui/timestamp.tsx";
import { EndSessionDocument, type OwnSessionFragment } from "./account.generated.ts";
import { Row } from "./row.ts";

interface Props {
  sessions: readonly OwnSessionFragment[];
  onEnded: () => void;
}

export function SessionList({ sessions, onEnded }: Props): ReactNode {
  const { t } = useTranslation(["account", "common"]);
  const { refresh } = useAuth();
  const listId = useId();

  async function end({ id, isCurrent }: OwnSessionFragment): Promise<void> {
    const data = await mutate(EndSessionDocument, { id });
    if (!data) {
      showToast({
        tone: "error",
        title: t("common:errors.failed"),
        description: t("common:errors.tryLater"),
      });
      return;
    }
    // A refusal means that this session, or our own, had ended already.
    if (data.result.__typename === "Deleted")
      showToast({ tone: "success", title: t("sessions.done") });
    refresh();
    if (!isCurrent) onEnded();
  }

  function deviceOf({ browser, system }: OwnSessionFragment): string {
    if (browser && system) return t("sessions.device", { browser, system });
    return browser ?? system ?? t("sessions.unknown");
  }

  return (
    <ul>
      {sessions.map((session) => (
        <Row key={session.id}>
          <Box id={listId + session.id} minWidth={0}>
            {session.isCurrent && (
              <chakra.p textStyle="eyebrow" color="good">
                {t("sessions.current")}
              </chakra.p>
            )}
            <chakra.p fontWeight="600">{deviceOf(session)}</chakra.p>
            <chakra.p fontSize="sm" color="muted">
              {t("sessions.started")} <Timestamp iso={session.startedAt} />
            </chakra.p>
          </Box>
          <Button
            variant="outline"
            size="sm"
            flexShrink={0}
            aria-describedby={listId + session.id}
            onClick={() => void end(session)}
          >
            {t("sessions.action")}
          </Button>
        </Row>
      ))}
    </ul>
  );
}
