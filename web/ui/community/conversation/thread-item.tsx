import { type ReactNode, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { usePagedQuery } from "#web/lib/api/use-paged-query.ts";
import { useDraft } from "#web/lib/drafts/use-draft.ts";
import { useMembersDialog } from "#web/lib/session/use-members-dialog.ts";
import { Button } from "#web/ui/button.ts";
import { DiscardButton } from "#web/ui/forms/draft-notices.tsx";
import { Box, styled } from "#web/ui/styled.tsx";
import { current, isEmpty, type Thread } from "./changes.ts";
import { CommentItem } from "./comment-item.tsx";
import { useShared } from "./context.ts";
import { type CommentFragment, RepliesDocument } from "./conversation.generated.ts";
import { NOTHING_TYPED, PostForm } from "./post-form.tsx";

const Replies = styled("ul", {
  base: { paddingInlineStart: { base: 3, md: 5 }, borderInlineStartWidth: "2px", marginBottom: 2 },
});

interface Props {
  thread: Thread;
  onDeleted: () => void;
}

/** A comment, its replies, and the form for one more. */
export function ThreadItem({ thread, onDeleted }: Props): ReactNode {
  const { t } = useTranslation(["conversation", "common"]);
  const { replies, apart, earlierButton } = useReplies(thread);
  const draft = useDraft(`reply.${thread.id}`, NOTHING_TYPED);
  const replying = useMembersDialog();
  const [chosenId, setChosenId] = useState<string>();
  const opener = useRef<HTMLElement>(null);

  const hasForm = replying.isOpen || draft.isDirty;
  if (isEmpty(thread) && !hasForm) return null;

  const shown = [thread.comment ?? [], apart, replies].flat();
  const answered = shown.find(({ id }) => id === chosenId) ?? shown[0];
  const name = answered?.author.fullName ?? t("common:account.anonymous");

  function closeForm(): void {
    replying.close();
    opener.current?.focus({ preventScroll: true });
  }

  const item = (comment: CommentFragment): ReactNode => (
    <CommentItem
      comment={comment}
      onDeleted={onDeleted}
      onReply={(button) => {
        opener.current = button;
        setChosenId(comment.id);
        replying.open();
      }}
    />
  );
  const reply = (comment: CommentFragment): ReactNode => <li key={comment.id}>{item(comment)}</li>;

  return (
    <styled.li paddingBlock={1} borderTopWidth="1px">
      {thread.comment ? (
        item(thread.comment)
      ) : (
        <styled.p paddingBlock={3} color="muted" fontSize="sm">
          {t("gone.title")}
        </styled.p>
      )}
      {(replies.length > 0 || earlierButton) && (
        <Replies aria-label={t("replies")}>
          {[
            ...apart.map(reply),
            earlierButton && <li key="earlier">{earlierButton}</li>,
            ...replies.map(reply),
          ]}
        </Replies>
      )}
      {hasForm && (
        <Box paddingInlineStart={{ base: 3, md: 5 }} paddingBlock={2} paddingInlineEnd={1}>
          <PostForm
            draft={draft}
            parentId={answered?.id ?? thread.id}
            siblings={replies.toReversed()}
            label={t("replyTo", { name })}
            placeholder={t("replyTo", { name })}
            autoFocus={replying.isOpen}
            onPosted={closeForm}
            cancel={
              <DiscardButton draft={draft} size="sm" onDiscarded={closeForm}>
                {t("common:actions.cancel")}
              </DiscardButton>
            }
          />
        </Box>
      )}
    </styled.li>
  );
}

interface ShownReplies {
  /** An unbroken run up to the latest, oldest first. */
  readonly replies: readonly CommentFragment[];
  /** The linked reply, while it is older than that run. */
  readonly apart: readonly CommentFragment[];
  readonly earlierButton: ReactNode;
}

function useReplies({ id, replies: latest, hasEarlierReplies }: Thread): ShownReplies {
  const { t } = useTranslation("conversation");
  const { changes, linked } = useShared();
  const [isWanted, setWanted] = useState(false);
  const pages = usePagedQuery(RepliesDocument, { id }, (data) => data.commentThread?.replies, {
    skip: !isWanted,
  });

  const replies = current([...(pages.list?.nodes ?? []), ...latest], changes);
  const isApart = linked?.parentId === id && !replies.some((reply) => reply.id === linked.id);
  const hasFailed = pages.status === "failed" || pages.status === "incomplete";

  function showEarlier(): void {
    if (hasFailed) void pages.refetch();
    else if (isWanted) pages.showMore();
    else setWanted(true);
  }

  return {
    replies,
    apart: isApart ? current([linked], changes) : [],
    earlierButton: (pages.list?.pageInfo.hasNextPage ?? hasEarlierReplies) && (
      <Button
        variant="ghost"
        size="sm"
        paddingInline={2}
        marginInlineStart={-2}
        color={hasFailed ? "bad" : "accent"}
        aria-disabled={pages.status === "loading"}
        onClick={showEarlier}
      >
        {t(hasFailed ? "earlierRepliesFailed" : "earlierReplies")}
      </Button>
    ),
  };
}
