import { BookmarkCheck, BookmarkPlus, Pencil } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { useTranslation } from "react-i18next";
import type { Recipe } from "#server/domain/diary/recipe.ts";
import { readDiary } from "#web/lib/diary/diary.ts";
import { setupStore, sharedTimerId } from "#web/lib/diary/setup.ts";
import { useChanges } from "#web/lib/diary/use-changes.ts";
import { useDiary } from "#web/lib/diary/use-diary.ts";
import { paths } from "#web/lib/paths.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { type MembersDialog, useMembersDialog } from "#web/lib/session/use-members-dialog.ts";
import { showToast } from "#web/lib/toasts.ts";
import { useGoOn } from "#web/lib/navigation/use-go-on.ts";
import { Button, ButtonLink } from "#web/ui/button.ts";

interface Props {
  id: string;
  authorId: string;
  recipe: Recipe;
}

/** Saves a copy, after a login if need be, or leads to the one that the reader has. */
export function CopyButton({ id, authorId, recipe }: Props): ReactNode {
  const { t } = useTranslation("recipes");
  const { member } = useAuth();
  const request = useMembersDialog();

  if (!member) return <SaveButton request={request} />;
  if (member.id !== authorId) {
    return <MembersCopy id={id} recipe={recipe} memberId={member.id} request={request} />;
  }
  return (
    <ButtonLink to={paths.ownRecipe(id)} variant="outline" size="sm">
      <Pencil />
      {t("copy.manage")}
    </ButtonLink>
  );
}

function MembersCopy(
  props: Omit<Props, "authorId"> & { memberId: string; request: MembersDialog },
): ReactNode {
  const { id, recipe, memberId, request } = props;
  const { t } = useTranslation("recipes");
  const changes = useChanges();
  const goOn = useGoOn();
  const { stage, failure } = useDiary();
  const findCopy = (): string | undefined =>
    readDiary(memberId).recipes.find(({ originalId }) => originalId === id)?.id;

  const save = useEffectEvent(() => {
    request.close();
    const copyId = findCopy() ?? changes.create("RECIPE", { ...recipe, originalId: id });
    const setup = setupStore(memberId, copyId);
    setup.write(setup.read() ?? setupStore(memberId, sharedTimerId(id)).read());
    showToast({ tone: "success", title: t("copy.saved") });
    void goOn(paths.ownRecipe(copyId));
  });
  // Until the diary has been read, there is no knowing whether it has a copy already.
  const isDue = request.isOpen && (stage === "whole" || Boolean(failure));
  useEffect(() => {
    if (isDue) save();
  }, [isDue]);

  const copyId = findCopy();
  if (!copyId) return <SaveButton request={request} />;
  return (
    <ButtonLink to={paths.ownRecipe(copyId)} variant="outline" size="sm">
      <BookmarkCheck />
      {t("copy.open")}
    </ButtonLink>
  );
}

function SaveButton({ request }: { request: MembersDialog }): ReactNode {
  const { t } = useTranslation("recipes");
  return (
    <Button variant="outline" size="sm" aria-disabled={request.isOpen} onClick={request.open}>
      <BookmarkPlus />
      {t("copy.save")}
    </Button>
  );
}
