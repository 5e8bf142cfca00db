import { ThumbsUp } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { toastOutcome } from "#web/lib/api/outcome.ts";
import { useWrite } from "#web/lib/api/use-write.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { styled } from "#web/ui/styled.tsx";
import { useShared } from "./context.ts";
import {
  type CommentFragment,
  MarkCommentHelpfulDocument,
  OwnVotesDocument,
} from "./conversation.generated.ts";

const quiet = {
  display: "inline-flex",
  alignItems: "center",
  gap: 1.5,
  minHeight: 9,
  color: "muted",
  fontSize: "xs",
};

/** What can be done with a comment, in less weight than its words. */
export const QuietButton = styled(
  "button",
  {
    base: {
      ...quiet,
      minWidth: 9,
      fontWeight: "600",
      borderRadius: "sm",
      _hover: { color: "accent" },
      _focusVisible: { outlineOffset: "-2px" },
      "&[aria-pressed=true]": { color: "accent" },
    },
  },
  { defaultProps: { type: "button" } },
);

/** The reader's vote and everyone's count. A comment's author sees only the count. */
export function HelpfulButton({ comment }: { comment: CommentFragment }): ReactNode {
  const { t } = useTranslation("conversation");
  const { member } = useAuth();
  const { subject, votedIds, record } = useShared();
  const { id: commentId, helpfulCount: count } = comment;
  const hasVoted = votedIds.includes(commentId);
  const [mark, isBusy] = useWrite(MarkCommentHelpfulDocument, {
    refusals: { FORBIDDEN: t("helpful.own"), NOT_FOUND: t("gone.title") },
    // A visitor's votes are first read as they log in, while this one is on its way.
    refetch: member ? [] : [OwnVotesDocument],
    update(cache, { data }) {
      if (data?.result.__typename !== "Comment") return;
      cache.updateQuery({ query: OwnVotesDocument, variables: subject }, (known) => {
        if (!known?.viewer) return undefined;
        const others = known.viewer.helpfulCommentIds.filter((id) => id !== commentId);
        const helpfulCommentIds = hasVoted ? others : [commentId, ...others];
        return { viewer: { ...known.viewer, helpfulCommentIds } };
      });
    },
  });

  async function vote(): Promise<void> {
    if (isBusy) return;
    const outcome = await mark({ input: { commentId, helpful: !hasVoted } });
    if (!outcome.ok) toastOutcome(outcome);
    else
      record({ __typename: "CommentVoted", commentId, helpfulCount: outcome.result.helpfulCount });
  }

  if (member?.id === comment.author.id) {
    return count > 0 && <styled.span {...quiet}>{t("helpful.count", { count })}</styled.span>;
  }
  return (
    <QuietButton aria-pressed={hasVoted} aria-disabled={isBusy} onClick={() => void vote()}>
      <ThumbsUp fill={hasVoted ? "currentColor" : "none"} />
      {t("helpful.action")}
      {count > 0 && ` · ${count}`}
    </QuietButton>
  );
}
