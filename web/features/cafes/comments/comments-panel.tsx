import { Box, chakra } from "@chakra-ui/react";
import { type ReactNode, useRef } from "react";
import { useTranslation } from "react-i18next";
import { useAuth } from "#web/lib/session/auth.tsx";
import { paths } from "#web/lib/paths.ts";
import { useReturnHere } from "#web/lib/session/return-to.ts";
import { Button } from "#web/ui/button.ts";
import { Cluster, Column } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { Loading } from "#web/ui/feedback/loading.tsx";
import { Notice } from "#web/ui/feedback/notice.ts";
import { CommentForm } from "./comment-form.tsx";
import { CommentItem } from "./comment-item.tsx";
import type { CommentPageFragment } from "./comments.generated.ts";
import { useLiveThread } from "./use-live-thread.ts";

interface Props {
  shopId: string;
  /** When the server has rendered it. */
  firstPage?: CommentPageFragment;
  /** Beyond this the list scrolls. */
  listHeight?: string;
}

/** One shop's live comments. Give it a new `key` for another shop. */
export function CommentsPanel({ shopId, firstPage, listHeight }: Props): ReactNode {
  const { t } = useTranslation(["cafes", "common"]);
  const { member } = useAuth();
  const { failure, isLive, comments, showOlder, reload, record } = useLiveThread(shopId, firstPage);
  const log = useRef<HTMLDivElement>(null);

  return (
    <Column gap={3}>
      {member ? (
        <CommentForm
          key={member.id}
          shopId={shopId}
          lastPosted={comments?.find(({ author }) => author.id === member.id)?.text}
          onPosted={(comment) => {
            record(comment);
            void reload();
          }}
        />
      ) : (
        <SignInPrompt />
      )}

      {!isLive && <Notice>{t("comments.notLive")}</Notice>}
      {!comments && !failure && <Loading padding={3} />}
      {comments && (
        <Box
          ref={log}
          role="log"
          aria-label={t("comments.title")}
          tabIndex={listHeight ? 0 : -1}
          maxHeight={listHeight}
          overflowY="auto"
        >
          {comments.length === 0 && <chakra.p color="muted">{t("comments.empty")}</chakra.p>}
          <ul>
            {comments.map((comment) => (
              <CommentItem
                key={comment.id}
                comment={comment}
                onDeleted={() => {
                  record({ __typename: "Deleted", id: comment.id });
                  log.current?.focus({ preventScroll: true });
                }}
              />
            ))}
          </ul>
          {showOlder && (
            <Button variant="ghost" size="sm" width="full" onClick={showOlder}>
              {t("comments.older")}
            </Button>
          )}
        </Box>
      )}
      {failure && (
        <Cluster justifyContent="space-between">
          <chakra.p role="alert" color="bad">
            {t(failure === "older" ? "comments.olderFailed" : "comments.failed")}
          </chakra.p>
          <Button variant="outline" size="sm" onClick={() => void reload()}>
            {t("common:actions.retry")}
          </Button>
        </Cluster>
      )}
    </Column>
  );
}

function SignInPrompt(): ReactNode {
  const { t } = useTranslation(["cafes", "common"]);
  const returnHere = useReturnHere();
  return (
    <Notice>
      {t("comments.membersOnly")}{" "}
      <Link to={paths.auth} state={returnHere}>
        {t("common:account.signIn")}
      </Link>
    </Notice>
  );
}
