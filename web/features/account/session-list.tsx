import { type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import { toastOutcome } from "#web/lib/api/outcome.ts";
import { useDelete } from "#web/lib/api/use-write.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { Button } from "#web/ui/button.ts";
import { Timestamp } from "#web/ui/timestamp.tsx";
import { Box, styled } from "#web/ui/styled.tsx";
import { EndSessionDocument, type OwnSessionFragment } from "./account.generated.ts";
import { Row } from "./row.ts";

export function SessionList({ sessions }: { sessions: readonly OwnSessionFragment[] }): ReactNode {
  const { t } = useTranslation("account");
  const { refresh } = useAuth();
  const listId = useId();
  const [endSession] = useDelete(EndSessionDocument, "Session");

  async function end({ id, isCurrent }: OwnSessionFragment): Promise<void> {
    if (toastOutcome(await endSession(id), t("sessions.done")) && isCurrent) refresh();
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
              <styled.p textStyle="eyebrow" color="good">
                {t("sessions.current")}
              </styled.p>
            )}
            <styled.p fontWeight="600">{deviceOf(session)}</styled.p>
            <styled.p fontSize="sm" color="muted">
              {t("sessions.started")} <Timestamp iso={session.startedAt} />
            </styled.p>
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
