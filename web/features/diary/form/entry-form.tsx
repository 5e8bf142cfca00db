import { Camera, Cherry, Coffee, Scale, Star } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { MAX_PHOTOS_PER_ENTRY } from "#server/domain/photos/photo.ts";
import { Caption } from "#web/features/diary/layout.ts";
import { PhotoField } from "#web/features/diary/photos/photo-field.tsx";
import { useFileDrop } from "#web/features/diary/photos/use-file-drop.ts";
import { usePhotos } from "#web/features/diary/photos/use-photos.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { Button } from "#web/ui/button.ts";
import { Form, SubmitButton } from "#web/ui/forms/form.tsx";
import { Card, StickyActions } from "#web/ui/layout.ts";
import { CupFields } from "./cup-fields.tsx";
import { type Draft, isTouched } from "#web/features/diary/drafts/drafts.ts";
import { useDrafts } from "#web/features/diary/drafts/use-drafts.ts";
import { Fold } from "#web/ui/forms/fold.tsx";
import { styled } from "#web/ui/styled.tsx";
import { EntryConflicts } from "./entry-conflicts.tsx";
import { filledSections } from "./fields.ts";
import { PlainFields, plainNamesIn } from "./plain-fields.tsx";
import { RecipeFields } from "./recipe-fields.tsx";
import { FlavorFields } from "./flavor-fields.tsx";
import { useCancelEntry } from "./use-cancel-entry.ts";
import { useEntryForm } from "./use-entry-form.ts";
import { VerdictFields } from "./verdict-fields.tsx";

const FOLDS = [
  { id: "verdict", Icon: Star, Body: VerdictFields },
  { id: "flavors", Icon: Cherry, Body: FlavorFields },
  { id: "cup", Icon: Coffee, Body: CupFields },
  { id: "recipe", Icon: Scale, Body: RecipeFields },
] as const;

interface Props {
  draft: Draft;
  onSaved: () => void;
  onCancel: () => void;
  /** The draft is back after Cancel. */
  onUndo: () => void;
}

export function EntryForm({ draft, onSaved, onCancel, onUndo }: Props): ReactNode {
  const { t } = useTranslation(["diary", "common"]);
  const drafts = useDrafts();
  const photos = usePhotos({
    key: draft.key,
    most: MAX_PHOTOS_PER_ENTRY,
    ids: draft.fields.photoIds,
    savedIds: draft.initial.photoIds,
    setIds: (update) =>
      drafts.change(draft.key, ({ fields: old }) => ({
        fields: { ...old, photoIds: update(old.photoIds) },
      })),
    exists: () => drafts.find(draft.key) !== undefined,
  });
  const { isOver, dropZone } = useFileDrop(photos.add);
  const { form, noteDate } = useEntryForm(draft, photos, onSaved);
  const cancel = useCancelEntry(draft, photos, { onCancel, onUndo });
  const [wasRestored] = useState(isTouched(draft));
  const card = useRef<HTMLDivElement>(null);
  const headingId = useId();

  const { entryId, fields, initial } = draft;
  const wanted = filledSections(fields, useLocale());
  // A form that comes filled in is waiting for a verdict.
  if (initial.title !== "") wanted.add("verdict");

  useEffect(() => {
    // A frame later, a dialog that this form replaces has given the focus back.
    const frame = requestAnimationFrame(() => {
      card.current?.scrollIntoView({ block: "nearest" });
      card.current?.querySelector("input")?.focus();
    });
    return () => cancelAnimationFrame(frame);
  }, []);

  return (
    <Card ref={card} maxWidth="52rem" borderColor={isOver ? "accent" : undefined} {...dropZone}>
      <Form aria-labelledby={headingId} state={form} onKeyUp={noteDate} onBlur={noteDate}>
        <div>
          <styled.h3 id={headingId} textStyle="heading">
            {t(entryId ? "form.editTitle" : "form.addTitle")}
          </styled.h3>
          <Caption>{t(wasRestored ? "form.restored" : "form.lead")}</Caption>
        </div>
        <EntryConflicts draft={draft} />
        <PlainFields form={form} names={plainNamesIn("title")} />
        <styled.div css={{ "& *": { scrollMarginBottom: 24 } }}>
          {FOLDS.map(({ id, Icon, Body }) => (
            <Fold key={id} Icon={Icon} title={t(`form.folds.${id}`)} isWanted={wanted.has(id)}>
              <Body form={form} />
            </Fold>
          ))}
          <Fold
            Icon={Camera}
            title={t("photos.title")}
            isWanted={isOver || photos.count > 0 || photos.refusals.length > 0}
          >
            <PhotoField photos={photos} error={form.errors.photoIds && t("photos.gone")} />
          </Fold>
        </styled.div>
        <StickyActions bg="surface" marginTop={-4} marginBottom={-3}>
          <SubmitButton busyLabel={t(entryId ? "saving" : "form.adding")}>
            {t(entryId ? "save" : "form.add")}
          </SubmitButton>
          <Button
            variant="ghost"
            paddingInline={3}
            disabled={form.isBusy}
            onClick={() => void cancel()}
          >
            {t("common:actions.cancel")}
          </Button>
        </StickyActions>
      </Form>
    </Card>
  );
}
