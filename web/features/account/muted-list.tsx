import { type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import { useMuted } from "#web/lib/session/use-muted.ts";
import { Button } from "#web/ui/button.ts";
import { AuthorName } from "#web/ui/community/author-name.tsx";
import type { AuthorFragment } from "#web/ui/community/author.generated.ts";
import { useMute } from "#web/ui/community/use-mute.ts";
import { styled } from "#web/ui/styled.tsx";
import { Row } from "./row.ts";

export function MutedList({ members }: { members: readonly AuthorFragment[] }): ReactNode {
  const { t } = useTranslation("reporting");
  const ids = useMuted();
  const muted = members.filter(({ id }) => ids.has(id));
  if (muted.length === 0) return <styled.p color="muted">{t("muted.empty")}</styled.p>;
  return (
    <ul>
      {muted.map((member) => (
        <Muted key={member.id} member={member} />
      ))}
    </ul>
  );
}

function Muted({ member }: { member: AuthorFragment }): ReactNode {
  const { t } = useTranslation("reporting");
  const nameId = useId();
  const { toggle, isBusy } = useMute(member.id);
  return (
    <Row>
      <styled.p id={nameId} minWidth={0} fontWeight="600" overflowWrap="anywhere">
        <AuthorName author={member} />
      </styled.p>
      <Button
        variant="outline"
        size="sm"
        flexShrink={0}
        aria-describedby={nameId}
        disabled={isBusy}
        onClick={() => void toggle()}
      >
        {t("mute.undo")}
      </Button>
    </Row>
  );
}
