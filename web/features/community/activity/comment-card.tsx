import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { paths } from "#web/lib/paths.ts";
import { MemberText } from "#web/ui/community/member-text.tsx";
import { Card } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { Stars } from "#web/ui/stars.tsx";
import { styled } from "#web/ui/styled.tsx";
import type { ActivityCommentFragment } from "./activity.generated.ts";
import { Byline } from "./byline.tsx";

export function CommentCard({ comment }: { comment: ActivityCommentFragment }): ReactNode {
  const { t } = useTranslation("community");
  const { id, shop, recipe, authorRating } = comment;
  return (
    <Card as="li" padding={5} display="flex" flexDirection="column" gap={2}>
      <styled.p textStyle="eyebrow" color="muted">
        {t(comment.parentId ? "item.reply" : "item.comment")} ·{" "}
        {shop?.city.name ?? t("item.recipe")}
      </styled.p>
      <styled.h3
        textStyle="subheading"
        overflowWrap="anywhere"
        lang={recipe?.language ?? undefined}
      >
        <Link to={paths.comment(id)} variant="card">
          {shop?.name ?? recipe?.name}
        </Link>
      </styled.h3>
      <MemberText text={comment.text} lang={comment.language} />
      <Byline kind="COMMENT" {...comment}>
        {authorRating !== null && <Stars value={authorRating} />}
      </Byline>
    </Card>
  );
}
