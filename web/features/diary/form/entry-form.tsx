import { chakra } from "@chakra-ui/react";
import { Camera, Cherry, Coffee, Scale, Star } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { Caption } from "#web/features/diary/layout.ts";
import { PhotoField } from "#web/features/diary/photos/photo-field.tsx";
import { useFileDrop } from "#web/features/diary/photos/use-file-drop.ts";
import { usePhotos } from "#web/features/diary/photos/use-photos.ts";
import { focusFirstInvalid } from "#web/lib/api/field-errors.ts";
import { Button } from "#web/ui/button.ts";
import { Form } from "#web/ui/forms/legacy-form.tsx";
import { Card } from "#web/ui/layout.ts";
import { CupFields } from "./cup-fields.tsx";
import { type Draft, isTouched } from "./drafts.ts";
import { type Fields, TIME_FIELDS, WEIGHT_FIELDS } from "./fields.ts";
import { Fold } from "./fold.tsx";
import { type FormState, LineField } from "./line-field.tsx";
import { RecipeFields } from "./recipe-fields.tsx";
import { TasteFields } from "./taste-fields.tsx";
import { useDrafts } from "./use-drafts.ts";
import { useSave } from "./use-save.ts";
import { VerdictFields } from "./verdict-fields.tsx";

const FOLDS = [
  { id: "verdict", Icon: Star, Body: VerdictFields, holds: ["rating", "notes"] },
  { id: "taste", Icon: Cherry, Body: TasteFields, holds: ["flavorIds", "tasteIds"] },
  {
    id: "cup",
    Icon: Coffee,
    Body: CupFields,
    holds: ["coffeeType", "bagId", "methodId", "brewingMethod", "location", "brewedAt", "shop"],
  },
  {
    id: "recipe",
    Icon: Scale,
    Body: RecipeFields,
    holds: [...WEIGHT_FIELDS, ...TIME_FIELDS, "temperature", "grindId", "grinderSetting"],
  },
] as const;

/** In reach however much of the form is unfolded. */
const Actions = chakra("div", {
  base: {
    position: "sticky",
    bottom: 0,
    display: "flex",
    flexWrap: "wrap",
    gap: 2,
    marginTop: -4,
    marginBottom: -3,
    marginInline: -1,
    paddingBlock: 3,
    paddingInline: 1,
    bg: "surface",
    borderTopWidth: "1px",
  },
});

function isFilled(value: Fields[keyof Fields]): boolean {
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}

interface Props {
  draft: Draft;
  onSaved: () => void;
  onCancel: () => void;
}

export function EntryForm({ draft, onSaved, onCancel }: Props): ReactNode {
  const { t } = useTranslation("diary");
  const { t: common } = useTranslation();
  const drafts = useDrafts();
  const photos = usePhotos(draft);
  const { isOver, dropZone } = useFileDrop(photos.add);
  const { isSaving, issues, save } = useSave(draft, photos);
  const [wasRestored] = useState(isTouched(draft));
  const card = useRef<HTMLDivElement>(null);
  const headingId = useId();

  const { key, entryId, fields, initial } = draft;
  const set: FormState["set"] = (changes) => drafts.change(key, (old) => ({ ...old, ...changes }));
  const form = { fields, issues, set };
  // A form that comes filled in is waiting for a verdict.
  const wantsVerdict = initial.title !== "";

  useEffect(() => {
    // A frame later, a dialog that this form replaces has given the focus back.
    const frame = requestAnimationFrame(() => {
      card.current?.scrollIntoView({ block: "nearest" });
      card.current?.querySelector("input")?.focus();
    });
    return () => cancelAnimationFrame(frame);
  }, []);

  async function submit(element: HTMLFormElement): Promise<void> {
    // A half-typed date has an empty value, which would pass for "now".
    const date = element.querySelector<HTMLInputElement>("[type=datetime-local]");
    if (await save(date?.validity.badInput ?? false)) {
      onSaved();
      return;
    }
    requestAnimationFrame(() => {
      for (const wrong of element.querySelectorAll("details:has([role=alert])")) {
        wrong.setAttribute("open", "");
      }
      focusFirstInvalid(element);
    });
  }

  function discard(): void {
    photos.abandon();
    drafts.remove(key);
    onCancel();
  }

  return (
    <Card ref={card} maxWidth="52rem" borderColor={isOver ? "accent" : undefined} {...dropZone}>
      <Form aria-labelledby={headingId} onSubmit={submit}>
        <div>
          <chakra.h3 id={headingId} textStyle="heading">
            {t(entryId ? "form.editTitle" : "form.addTitle")}
          </chakra.h3>
          <Caption>{t(wasRestored ? "form.restored" : "form.lead")}</Caption>
        </div>
        <LineField form={form} name="title" aria-required />
        <chakra.div css={{ "& *": { scrollMarginBottom: 24 } }}>
          {FOLDS.map(({ id, Icon, Body, holds }) => (
            <Fold
              key={id}
              Icon={Icon}
              title={t(`form.folds.${id}`)}
              isWanted={
                (id === "verdict" && wantsVerdict) || holds.some((name) => isFilled(fields[name]))
              }
            >
              <Body {...form} />
            </Fold>
          ))}
          <Fold
            Icon={Camera}
            title={t("photos.title")}
            isWanted={isOver || photos.count > 0 || photos.refusals.length > 0}
          >
            <PhotoField photos={photos} error={issues.photoIds && t("photos.gone")} />
          </Fold>
        </chakra.div>
        <Actions>
          <Button type="submit" disabled={isSaving}>
            {entryId ? t(isSaving ? "saving" : "save") : t(isSaving ? "form.adding" : "form.add")}
          </Button>
          <Button variant="ghost" paddingInline={3} disabled={isSaving} onClick={discard}>
            {common("actions.cancel")}
          </Button>
        </Actions>
      </Form>
    </Card>
  );
}
