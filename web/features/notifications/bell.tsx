import { Bell as BellIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { paths } from "#web/lib/paths.ts";
import { ButtonLink } from "#web/ui/button.ts";
import { styled } from "#web/ui/styled.tsx";
import { useUnreadCount } from "./unread.ts";

const MOST_SHOWN = 9;

/** It does without Apollo, since it is on guides too. */
export function Bell({ memberId }: { memberId: string }): ReactNode {
  const { t } = useTranslation();
  const count = useUnreadCount(memberId);

  return (
    <ButtonLink
      to={paths.notifications}
      variant="ghost"
      size="icon"
      position="relative"
      aria-label={count > 0 ? t("bell.unread", { count }) : t("bell.name")}
    >
      <BellIcon />
      {count > 0 && (
        <styled.span
          aria-hidden
          position="absolute"
          top={0.5}
          left="50%"
          minWidth="1.125rem"
          paddingInline={1}
          borderRadius="full"
          bg="accent"
          color="onAccent"
          fontSize=".6875rem"
          lineHeight="1.125rem"
        >
          {count > MOST_SHOWN ? `${MOST_SHOWN}+` : count}
        </styled.span>
      )}
    </ButtonLink>
  );
}
