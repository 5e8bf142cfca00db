import { Camera, Snowflake, Star, Tag } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { BAG_FIELDS, checkBag, checkRoastDate, ROAST_LEVELS } from "#server/domain/diary/bags.ts";
import { recordOf } from "#server/domain/field-table.ts";
import { PROCESSES } from "#server/domain/school/coffees.ts";
import { FieldGrid } from "#web/features/diary/layout.ts";
import type { Names } from "#web/features/diary/names.ts";
import { PhotoField } from "#web/features/diary/photos/photo-field.tsx";
import { usePhotos } from "#web/features/diary/photos/use-photos.ts";
import { PlainControl } from "#web/features/diary/plain/control.tsx";
import { RecordForm } from "#web/features/diary/saving/record-form.tsx";
import { useRecordDraft } from "#web/features/diary/saving/use-record-draft.ts";
import { useVocabulary } from "#web/features/diary/vocabulary.ts";
import { toastOutcome } from "#web/lib/api/outcome.ts";
import { useActiveStep } from "#web/lib/course/active-step.ts";
import type { Bag } from "#web/lib/diary/records.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { Dialog } from "#web/ui/feedback/dialog.tsx";
import { Choice } from "#web/ui/forms/field.tsx";
import { Fold } from "#web/ui/forms/fold.tsx";
import { StarPicker } from "#web/ui/forms/star-picker.tsx";
import { useForm } from "#web/ui/forms/use-form.ts";
import { type BagForm, fromForm, type PlainName, toForm } from "./bag-form.ts";
import { FreezeFields } from "./freeze-fields.tsx";

const FIRST = ["roaster", "roastDate", "roastLevel", "gramsBought", "price"] as const;
/** Half a phone is too narrow for the roast levels in French. */
const FIRST_GRID = { "--field": "9rem", "& > :nth-child(3)": { smDown: { gridColumn: "1 / -1" } } };
const LABEL = ["origin", "farm", "varietal", "process"] as const;

interface Props {
  /** The bag to edit. Without one, it adds a bag. */
  bag?: Bag;
  onSaved: () => void;
  onClose: () => void;
}

export function BagDialog({ bag, onSaved, onClose }: Props): ReactNode {
  const { t } = useTranslation("diary");
  const locale = useLocale();
  const { origins, varietals } = useVocabulary();
  const exercise = useActiveStep("bag");
  const name = `bag.${bag?.id ?? "new"}`;
  const draft = useRecordDraft<"BAG", BagForm>({
    kind: "BAG",
    name,
    record: bag,
    toForm: (values) => toForm(values, locale),
    fromForm: (typed) => fromForm(typed, locale),
    words: { saved: t("beans.saved"), failed: t("beans.saveFailed") },
  });
  const { values } = draft;
  const photos = usePhotos({
    key: name,
    most: BAG_FIELDS.photoIds.maxCount,
    ids: values.photoIds,
    savedIds: bag?.photoIds ?? [],
    setIds: (update) => draft.set({ photoIds: update(values.photoIds).slice(-1) }),
  });
  const form = useForm({
    store: draft,
    check(typed) {
      const input = fromForm(typed, locale);
      return [...checkRoastDate(input, new Date()), ...checkBag(input)];
    },
    submit: () => draft.save(photos),
    onSuccess(bagId) {
      if (!bag) exercise.report({ bagId });
      onSaved();
    },
    onFailure: toastOutcome,
  });

  // The names that the guides use are the ones that the recommendations recognize.
  const names: Partial<Record<PlainName, Names>> = {
    origin: origins,
    varietal: varietals,
    process: recordOf(PROCESSES, (id) => t(`beans.processes.${id}`)),
    roastLevel: recordOf(ROAST_LEVELS, (id) => t(`beans.roastLevels.${id}`)),
  };
  const control = (one: PlainName): ReactNode => (
    <PlainControl
      key={one}
      form={form}
      name={one}
      field={BAG_FIELDS[one]}
      label={t(`beans.fields.${one}`)}
      names={names[one]}
    />
  );

  function cancel(): void {
    photos.uploads.forEach(photos.cancel);
    onClose();
  }

  return (
    <Dialog title={t(bag ? "beans.editTitle" : "beans.add")} width="40rem" onClose={onClose}>
      <RecordForm kind="BAG" draft={draft} form={form} onCancel={cancel}>
        {control("name")}
        <FieldGrid css={FIRST_GRID}>{FIRST.map(control)}</FieldGrid>
        <div>
          <Fold
            Icon={Tag}
            title={t("beans.folds.label")}
            isWanted={
              [...LABEL, "roasterNotes" as const].some((one) => values[one]) || values.decaf
            }
          >
            <FieldGrid>{LABEL.map(control)}</FieldGrid>
            {control("roasterNotes")}
            <Choice
              label={t("beans.fields.decaf")}
              checked={values.decaf}
              onChange={({ target }) => form.set({ decaf: target.checked })}
            />
          </Fold>
          <Fold
            Icon={Star}
            title={t("form.folds.verdict")}
            isWanted={values.rating !== null || values.notes !== ""}
          >
            <StarPicker
              label={t("beans.fields.rating")}
              value={values.rating}
              onChange={(rating) => form.set({ rating })}
            />
            {control("notes")}
          </Fold>
          <Fold
            Icon={Snowflake}
            title={t("beans.fields.freezes")}
            isWanted={values.freezes.length > 0}
          >
            <FreezeFields form={form} />
          </Fold>
          <Fold
            Icon={Camera}
            title={t("beans.fields.photoIds")}
            isWanted={photos.count > 0 || photos.refusals.length > 0}
          >
            <PhotoField photos={photos} error={form.errors.photoIds && t("photos.gone")} />
          </Fold>
        </div>
      </RecordForm>
    </Dialog>
  );
}
