import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { toastOutcome } from "#web/lib/api/outcome.ts";
import { usePagedQuery } from "#web/lib/api/use-paged-query.ts";
import { useDelete } from "#web/lib/api/use-write.ts";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { paths } from "#web/lib/paths.ts";
import { MemberText } from "#web/ui/community/member-text.tsx";
import { Confirm } from "#web/ui/feedback/confirm.tsx";
import { PagedList } from "#web/ui/feedback/paged-list.tsx";
import { Cluster } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { Timestamp } from "#web/ui/timestamp.tsx";
import { styled } from "#web/ui/styled.tsx";
import {
  DeleteCommentDocument,
  OwnCommentsDocument,
  type OwnCommentsQuery,
} from "./conversation.generated.ts";

type OwnComment = NonNullable<OwnCommentsQuery["viewer"]>["page"]["nodes"][number];

/** All that the signed-in member has said, including what nobody else can see any more. */
export function OwnComments(): ReactNode {
  const { t } = useTranslation("conversation");
  const locale = toApiLocale(useLocale());
  const own = usePagedQuery(OwnCommentsDocument, { locale }, ({ viewer }) => viewer?.page);
  return (
    <PagedList query={own} empty={<styled.p color="muted">{t("mine.none")}</styled.p>}>
      {(comments) => (
        <styled.ul maxWidth="measure">
          {comments.map((comment) => (
            <Row key={comment.id} comment={comment} />
          ))}
        </styled.ul>
      )}
    </PagedList>
  );
}

function Row({ comment }: { comment: OwnComment }): ReactNode {
  const { t } = useTranslation(["conversation", "common"]);
  const [deleteComment, isBusy] = useDelete(DeleteCommentDocument, "Comment");
  const { id, isHidden, helpfulCount: count } = comment;
  const subject = comment.shop ?? comment.recipe;

  return (
    <styled.li paddingTop={3} paddingBottom={1} borderTopWidth="1px">
      <styled.p
        fontWeight="700"
        lang={comment.recipe?.language ?? undefined}
        color={subject ? "ink" : "muted"}
      >
        {subject && !isHidden ? (
          <Link to={paths.comment(id)}>{subject.name}</Link>
        ) : (
          (subject?.name ?? t("mine.recipeGone"))
        )}
      </styled.p>
      {isHidden && (
        <styled.p color="bad" fontSize="sm">
          {t("mine.hidden")}
        </styled.p>
      )}
      <MemberText text={comment.text} lang={comment.language} />
      <Cluster justifyContent="space-between">
        <styled.p flex="1" color="muted" fontSize="xs">
          <Timestamp iso={comment.createdAt} />
          {comment.editedAt && ` · ${t("edit.mark")}`}
          {count > 0 && ` · ${t("helpful.count", { count })}`}
        </styled.p>
        <Confirm
          question={t("delete.question")}
          yes={t("delete.confirm")}
          no={t("common:actions.cancel")}
          disabled={isBusy}
          onConfirm={async () => toastOutcome(await deleteComment(id))}
        >
          {t("delete.action")}
        </Confirm>
      </Cluster>
    </styled.li>
  );
}
