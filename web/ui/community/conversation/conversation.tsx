import { type ReactNode, useRef } from "react";
import { useTranslation } from "react-i18next";
import { useDraft } from "#web/lib/drafts/use-draft.ts";
import { isStreamDown } from "#web/lib/live/stream.ts";
import { paths } from "#web/lib/paths.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { useReturnHere } from "#web/lib/session/return-to.ts";
import { useSharedState } from "#web/lib/shared-state.ts";
import { Button } from "#web/ui/button.ts";
import { Loading } from "#web/ui/feedback/loading.tsx";
import { Notice } from "#web/ui/feedback/notice.ts";
import { Cluster, Column } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { Box, styled } from "#web/ui/styled.tsx";
import { isEmpty, type Thread } from "./changes.ts";
import { ConversationContext, idOf, type Subject, useShared } from "./context.ts";
import type { ThreadPageFragment } from "./conversation.generated.ts";
import { NOTHING_TYPED, PostForm } from "./post-form.tsx";
import { ThreadItem } from "./thread-item.tsx";
import { useConversation } from "./use-conversation.ts";

interface Props {
  subject: Subject;
  /** When the server has rendered it. */
  firstPage?: ThreadPageFragment;
  /** Beyond this the list scrolls. */
  listHeight?: string;
}

/**
 * The live comments on a shop or a published recipe. Give it a new `key` for another subject. It
 * needs Apollo and the namespace "conversation".
 */
export function Conversation({ subject, firstPage, listHeight }: Props): ReactNode {
  const { t } = useTranslation(["conversation", "common"]);
  const { member } = useAuth();
  const { shared, threads, failure, isClosed, isLinkedGone, showOlder, reload } = useConversation(
    subject,
    firstPage,
  );
  const isDown = useSharedState(isStreamDown);
  const log = useRef<HTMLDivElement>(null);

  if (isClosed) return <Notice role="status">{t("closed")}</Notice>;
  return (
    <ConversationContext value={shared}>
      <Column gap={3}>
        {member ? <NewThreadForm key={member.id} threads={threads ?? []} /> : <SignInPrompt />}

        {isDown && <Notice>{t("notLive")}</Notice>}
        {isLinkedGone && <Notice role="status">{t("gone.title")}</Notice>}
        {!threads && !failure && <Loading padding={3} />}
        {threads && (
          <Box
            ref={log}
            role="log"
            aria-label={t("title")}
            tabIndex={listHeight ? 0 : -1}
            maxHeight={listHeight}
            overflowY={listHeight && "auto"}
          >
            {threads.every(isEmpty) && <styled.p color="muted">{t("empty")}</styled.p>}
            <ul>
              {threads.map((thread) => (
                <ThreadItem
                  key={thread.id}
                  thread={thread}
                  onDeleted={() => log.current?.focus({ preventScroll: true })}
                />
              ))}
            </ul>
            {showOlder && (
              <Button variant="ghost" size="sm" width="full" onClick={showOlder}>
                {t("older")}
              </Button>
            )}
          </Box>
        )}
        {failure && (
          <Cluster justifyContent="space-between">
            <styled.p role="alert" color="bad">
              {t(failure === "older" ? "olderFailed" : "failed")}
            </styled.p>
            <Button variant="outline" size="sm" onClick={() => void reload()}>
              {t("common:actions.retry")}
            </Button>
          </Cluster>
        )}
      </Column>
    </ConversationContext>
  );
}

function NewThreadForm({ threads }: { threads: readonly Thread[] }): ReactNode {
  const { t } = useTranslation("conversation");
  const { subject } = useShared();
  const draft = useDraft(`comment.${idOf(subject)}`, NOTHING_TYPED);
  const isShop = "shopId" in subject;
  return (
    <PostForm
      draft={draft}
      siblings={threads.flatMap(({ comment }) => comment ?? [])}
      label={t("label")}
      placeholder={t(isShop ? "placeholder.shop" : "placeholder.recipe")}
      hint={isShop ? t("ratingHint") : undefined}
    />
  );
}

function SignInPrompt(): ReactNode {
  const { t } = useTranslation(["conversation", "common"]);
  const returnHere = useReturnHere();
  return (
    <Notice>
      {t("membersOnly")}{" "}
      <Link to={paths.auth} state={returnHere}>
        {t("common:account.signIn")}
      </Link>
    </Notice>
  );
}
