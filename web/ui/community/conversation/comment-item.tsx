import { Reply } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { useAuth } from "#web/lib/session/auth.tsx";
import { useMuted } from "#web/lib/session/use-muted.ts";
import { AuthorName } from "#web/ui/community/author-name.tsx";
import { MemberText } from "#web/ui/community/member-text.tsx";
import { Cluster } from "#web/ui/layout.ts";
import { Stars } from "#web/ui/stars.tsx";
import { Timestamp } from "#web/ui/timestamp.tsx";
import { Box, styled } from "#web/ui/styled.tsx";
import { HelpfulButton, QuietButton } from "./actions.tsx";
import { CommentMenu } from "./comment-menu.tsx";
import { useShared } from "./context.ts";
import type { CommentFragment } from "./conversation.generated.ts";
import { EditForm } from "./edit-form.tsx";

interface Props {
  comment: CommentFragment;
  onReply: (button: HTMLElement) => void;
  onDeleted: () => void;
}

export function CommentItem({ comment, onReply, onDeleted }: Props): ReactNode {
  const { t } = useTranslation("conversation");
  const isOwn = useAuth().member?.id === comment.author.id;
  const isLinked = useShared().linked?.id === comment.id;
  const [isUnfolded, setUnfolded] = useState(false);
  const isFolded = useMuted().has(comment.author.id) && !isUnfolded;
  const [isEditing, setEditing] = useState(false);
  const element = useRef<HTMLDivElement>(null);
  // For when the control that has the focus is about to go.
  const keepFocus = (): void => element.current?.focus({ preventScroll: true });

  useEffect(() => {
    if (!isLinked) return;
    element.current?.scrollIntoView({ block: "center" });
    element.current?.focus({ preventScroll: true });
  }, [isLinked]);

  return (
    <Box
      ref={element}
      tabIndex={-1}
      outline="none"
      aria-current={isLinked || undefined}
      paddingTop={2}
      css={{
        "&[aria-current]": {
          bg: "accentSoft",
          borderRadius: "md",
          marginInline: -2,
          marginBlock: 1,
          paddingInline: 2,
        },
      }}
    >
      {isFolded ? (
        <Cluster rowGap={0} columnGap={4} paddingBottom={1} color="muted" fontSize="sm">
          {t("muted.folded")}
          <QuietButton
            onClick={() => {
              keepFocus();
              setUnfolded(true);
            }}
          >
            {t("muted.show")}
          </QuietButton>
        </Cluster>
      ) : (
        <>
          <Cluster flexWrap="nowrap" alignItems="start" justifyContent="space-between">
            <Byline comment={comment} />
            <CommentMenu comment={comment} onEdit={() => setEditing(true)} onDeleted={onDeleted} />
          </Cluster>
          {isEditing && isOwn ? (
            <Box paddingBlock={2} paddingInline={1}>
              <EditForm
                comment={comment}
                onClose={() => {
                  keepFocus();
                  setEditing(false);
                }}
              />
            </Box>
          ) : (
            <>
              <MemberText text={comment.text} lang={comment.language} marginTop={1} />
              <Cluster columnGap={5} rowGap={0} _print={{ display: "none" }}>
                <HelpfulButton comment={comment} />
                <QuietButton onClick={({ currentTarget }) => onReply(currentTarget)}>
                  <Reply />
                  {t("reply")}
                </QuietButton>
              </Cluster>
            </>
          )}
        </>
      )}
    </Box>
  );
}

function Byline({ comment }: { comment: CommentFragment }): ReactNode {
  const { t } = useTranslation("conversation");
  return (
    <Box minWidth={0} lineHeight="1.35">
      <Cluster rowGap={0}>
        <styled.span fontWeight="700" minWidth={0}>
          <AuthorName author={comment.author} />
        </styled.span>
        {comment.authorRating !== null && (
          <styled.span display="flex" fontSize="xs">
            <Stars value={comment.authorRating} />
          </styled.span>
        )}
      </Cluster>
      <styled.p color="muted" fontSize="xs">
        <Timestamp iso={comment.createdAt} />
        {comment.editedAt && ` · ${t("edit.mark")}`}
      </styled.p>
    </Box>
  );
}
