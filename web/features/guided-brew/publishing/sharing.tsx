import { skipToken, useQuery } from "@apollo/client/react";
import { Share2 } from "lucide-react";
import { type ReactNode, type Ref, useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { Credit } from "#web/features/guided-brew/shared/credit.tsx";
import { WithApollo } from "#web/lib/api/apollo.tsx";
import { toastOutcome } from "#web/lib/api/outcome.ts";
import { useWrite } from "#web/lib/api/use-write.ts";
import type { OwnRecipe } from "#web/lib/diary/records.ts";
import { useDiary } from "#web/lib/diary/use-diary.ts";
import { paths } from "#web/lib/paths.ts";
import { Button } from "#web/ui/button.ts";
import { Badge } from "#web/ui/chip.ts";
import { CopyLinkButton } from "#web/ui/copy-link-button.tsx";
import { Confirm } from "#web/ui/feedback/confirm.tsx";
import { Notice } from "#web/ui/feedback/notice.ts";
import { Card, Cluster } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { styled } from "#web/ui/styled.tsx";
import { PublishDialog } from "./publish-dialog.tsx";
import {
  OriginalRecipeDocument,
  OwnPublicationDocument,
  type PublicationFragment,
  PublishRecipeDocument,
} from "./publishing.generated.ts";

/** Whom a member's recipe credits, and whether it is public. It goes in a row of buttons. */
export function Sharing({ recipe }: { recipe: OwnRecipe }): ReactNode {
  return (
    <WithApollo>
      <Standing recipe={recipe} />
    </WithApollo>
  );
}

function Standing({ recipe }: { recipe: OwnRecipe }): ReactNode {
  const { t } = useTranslation(["recipes", "common"]);
  const { id, revision, originalId } = recipe;
  const isWaiting = useDiary().waiting.some((change) => change.id === id);
  const [isPublishing, setPublishing] = useState(false);

  const credit = useQuery(
    OriginalRecipeDocument,
    originalId ? { variables: { id: originalId } } : skipToken,
  );
  const original = credit.data?.sharedRecipe;

  const { data, error, refetch } = useQuery(
    OwnPublicationDocument,
    revision > 0 ? { variables: { id } } : skipToken,
  );
  // An edit decides whether there are changes to publish.
  useEffect(() => {
    if (revision > 1) refetch().catch(() => undefined);
  }, [revision, refetch]);
  const publication = data?.recipe?.publication ?? null;
  const open = isWaiting || !data ? undefined : () => setPublishing(true);

  // Publishing and withdrawing each replace the button that had the focus.
  const mainButton = useRef<HTMLButtonElement>(null);
  const isPublished = data && publication?.isPublished === true;
  const wasPublished = useRef(isPublished);
  useEffect(() => {
    if (isPublishing) return;
    const hasChanged = wasPublished.current !== undefined && wasPublished.current !== isPublished;
    if (hasChanged && document.activeElement === document.body) mainButton.current?.focus();
    wasPublished.current = isPublished;
  }, [isPublished, isPublishing]);

  return (
    <>
      {!publication?.isPublished && !publication?.isHidden && (
        <Button
          ref={mainButton}
          variant="outline"
          size="sm"
          aria-haspopup="dialog"
          disabled={!open}
          onClick={open}
        >
          <Share2 />
          {t("share.action")}
        </Button>
      )}
      {original && <Credit original={original} />}
      {original === null && <Remark>{t("creditGone")}</Remark>}
      {isWaiting && <Remark>{t("share.waiting")}</Remark>}
      {error && !data && !isWaiting && (
        <Remark>
          {t("share.unknown")}{" "}
          <Button variant="ghost" size="sm" onClick={() => void refetch().catch(() => undefined)}>
            {t("common:actions.retry")}
          </Button>
        </Remark>
      )}
      {publication?.isHidden && <Notice width="full">{t("share.hidden")}</Notice>}
      {publication?.isPublished && (
        <Published publication={publication} onEdit={open} editRef={mainButton} />
      )}
      {isPublishing && (
        <PublishDialog
          recipe={recipe}
          original={original}
          publication={publication}
          onClose={() => setPublishing(false)}
        />
      )}
    </>
  );
}

function Remark({ children }: { children: ReactNode }): ReactNode {
  return (
    <styled.p width="full" fontSize="sm" color="muted">
      {children}
    </styled.p>
  );
}

interface PublishedProps {
  publication: PublicationFragment;
  /** Undefined while the recipe has changes that the server lacks. */
  onEdit: (() => void) | undefined;
  editRef: Ref<HTMLButtonElement>;
}

function Published({
  publication: { id, hasChanges, isHidden },
  onEdit,
  editRef,
}: PublishedProps): ReactNode {
  const { t } = useTranslation("recipes");
  const [publish] = useWrite(PublishRecipeDocument, {
    update: (cache) => void cache.evict({ id: cache.identify({ __typename: "Recipe", id }) }),
  });
  const isBehind = hasChanges || !onEdit;
  const withdraw = (
    <Confirm
      question={t("share.withdrawQuestion")}
      yes={t("share.withdraw")}
      no={t("share.keep")}
      onConfirm={async () =>
        toastOutcome(await publish({ input: { id, published: false } }), t("share.withdrawn"))
      }
    >
      {t("share.withdraw")}
    </Confirm>
  );
  // Withdrawn, it stays private if the moderator restores it.
  if (isHidden) return withdraw;

  return (
    <Card width="full" padding={4} display="flex" flexDirection="column" gap={3}>
      <Cluster fontSize="sm" rowGap={1}>
        <Badge tone="good">{t("share.published")}</Badge>
        <span>{t(isBehind ? "share.hasChanges" : "share.upToDate")}</span>
        <Link to={paths.sharedRecipe(id)}>{t("share.view")}</Link>
      </Cluster>
      <Cluster>
        <Button
          ref={editRef}
          variant={isBehind ? "solid" : "outline"}
          size="sm"
          aria-haspopup="dialog"
          disabled={!onEdit}
          onClick={onEdit}
        >
          {t(isBehind ? "share.publishChanges" : "share.editWords")}
        </Button>
        <CopyLinkButton path={paths.sharedRecipe(id)} />
        {withdraw}
      </Cluster>
    </Card>
  );
}
