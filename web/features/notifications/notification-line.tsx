import { Coffee, type LucideIcon, MapPin, MapPinned, PencilLine, Reply } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { type NotificationTopic, TOPIC_OF } from "#server/domain/community/notifications.ts";
import { Badge } from "#web/ui/chip.ts";
import { AuthorName } from "#web/ui/community/author-name.tsx";
import { Cluster, Column } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { Timestamp } from "#web/ui/timestamp.tsx";
import { Box, styled } from "#web/ui/styled.tsx";
import type { NotificationFragment } from "./notification-list.generated.ts";

const ICONS: Record<NotificationTopic, LucideIcon> = {
  REPLIES: Reply,
  RECIPE_COMMENTS: Coffee,
  SUGGESTIONS: MapPin,
  SHOP_REPORTS: PencilLine,
  CITY_REQUESTS: MapPinned,
};

interface Props {
  notification: NotificationFragment;
  isNew: boolean;
}

export function NotificationLine({ notification, isNew }: Props): ReactNode {
  const { t } = useTranslation("notifications");
  const { kind, summary, quote, quoteLanguage, author, path, createdAt } = notification;
  const Icon = ICONS[TOPIC_OF[kind]];

  return (
    <styled.li
      position="relative"
      display="flex"
      gap={{ base: 3, md: 4 }}
      paddingBlock={5}
      borderTopWidth="1px"
    >
      <Box
        display="grid"
        placeItems="center"
        boxSize={9}
        flexShrink={0}
        borderRadius="full"
        bg={isNew ? "accentSoft" : "sunken"}
        color={isNew ? "accent" : "muted"}
      >
        <Icon />
      </Box>
      <Column gap={2} overflowWrap="anywhere">
        <Link to={path} variant="card" fontWeight={isNew ? "600" : undefined}>
          {summary}
        </Link>
        {quote !== null && (
          <styled.blockquote
            lang={quoteLanguage ?? undefined}
            dir="auto"
            lineClamp={author ? 3 : undefined}
            whiteSpace="pre-line"
            paddingLeft={3}
            borderLeftWidth="2px"
          >
            {quote}
          </styled.blockquote>
        )}
        <Cluster columnGap={3} rowGap={0} color="muted" fontSize="sm">
          {isNew && <Badge tone="accent">{t("new")}</Badge>}
          {author && <AuthorName author={author} />}
          <Timestamp iso={createdAt} />
        </Cluster>
      </Column>
    </styled.li>
  );
}
