/** A comment's permanent address, which leads to wherever the comment is now. */
import { type ReactNode, useEffect } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router-dom";
import { localize } from "#server/domain/locales.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { definePage, type LoadContext, type PageMeta } from "#web/lib/page.ts";
import { COMMENT_HASH, paths } from "#web/lib/paths.ts";
import { ButtonLink } from "#web/ui/button.ts";
import { PageHero } from "#web/ui/editorial/page-hero.tsx";
import { DeadEnd } from "#web/ui/feedback/dead-end.tsx";
import { CommentPlaceDocument } from "./comment-page.generated.ts";

interface Data {
  readonly meta: PageMeta;
  readonly target?: string;
}

export const page = definePage({ namespaces: ["conversation"], load, Component: CommentPage });

async function load({ params, query, i18n, locale }: LoadContext): Promise<Data> {
  const t = i18n.getFixedT(locale, "conversation");
  const { comment } = await query(CommentPlaceDocument, { id: params.commentId ?? "" });
  const path = comment?.shop
    ? paths.shop(comment.shop.id)
    : comment?.recipe && paths.sharedRecipe(comment.recipe.id);
  if (!comment || !path) {
    return { meta: { status: 404, title: t("gone.title"), description: t("gone.message") } };
  }
  return {
    meta: { title: t("title"), description: t("link.lead"), noIndex: true },
    target: path + COMMENT_HASH + comment.id,
  };
}

function CommentPage({ meta, target }: Data): ReactNode {
  const { t } = useTranslation("conversation");
  const locale = useLocale();
  const navigate = useNavigate();
  useEffect(() => {
    if (target) void navigate(localize(target, locale), { replace: true });
  }, [target, locale, navigate]);

  if (!target) {
    return (
      <DeadEnd title={meta.title} message={meta.description}>
        <ButtonLink to={paths.community} variant="outline">
          {t("gone.community")}
        </ButtonLink>
      </DeadEnd>
    );
  }
  return (
    <PageHero title={meta.title} lead={meta.description}>
      <ButtonLink to={target} replace>
        {t("link.open")}
      </ButtonLink>
    </PageHero>
  );
}
