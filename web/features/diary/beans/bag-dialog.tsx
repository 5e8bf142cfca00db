import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { BAG_FIELDS, checkBag, checkRoastDate } from "#server/domain/diary/bags.ts";
import { withoutKinds } from "#server/domain/diary/fields.ts";
import { fieldNames, recordOf } from "#server/domain/field-table.ts";
import { PROCESSES } from "#server/domain/school/coffees.ts";
import { FieldGrid } from "#web/features/diary/layout.ts";
import { PlainControl } from "#web/features/diary/plain/control.tsx";
import { fromTexts, toTexts } from "#web/features/diary/plain/values.ts";
import { useDiaryToasts } from "#web/features/diary/use-diary-toasts.ts";
import { type Names, useVocabulary } from "#web/features/diary/vocabulary.ts";
import { type Outcome, toastOutcome } from "#web/lib/api/outcome.ts";
import { query } from "#web/lib/api/query.ts";
import { useWrite } from "#web/lib/api/use-write.ts";
import { type Saved, useDraft } from "#web/lib/drafts/use-draft.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { Dialog } from "#web/ui/feedback/dialog.tsx";
import { Conflicts, DiscardButton, RestoredNotice } from "#web/ui/forms/draft-notices.tsx";
import { Form, SubmitButton } from "#web/ui/forms/form.tsx";
import { useForm } from "#web/ui/forms/use-form.ts";
import { Cluster } from "#web/ui/layout.ts";
import {
  type BagFragment,
  BagsDocument,
  CreateBagDocument,
  SavedBagDocument,
  UpdateBagDocument,
} from "./bags.generated.ts";

const NAMES = fieldNames(withoutKinds(BAG_FIELDS, "boolean"));
type Name = (typeof NAMES)[number];

interface Props {
  /** The bag to edit. Without one, it adds a bag. */
  bag?: BagFragment;
  onSaved: () => void;
  onClose: () => void;
}

export function BagDialog({ bag: listed, onSaved, onClose }: Props): ReactNode {
  const { t } = useTranslation(["diary", "common"]);
  const locale = useLocale();
  const toasts = useDiaryToasts();
  const { origins, varietals } = useVocabulary();
  const failure = toasts.failingWith(t("beans.saveFailed"));
  const [create] = useWrite(CreateBagDocument, { ...failure, refetch: [BagsDocument] });
  const [update] = useWrite(UpdateBagDocument, failure);

  const [bag, setBag] = useState(listed);

  const savedOf = (source?: BagFragment): Saved<Record<Name, string>> => ({
    values: toTexts(NAMES, source ?? {}, locale),
    revision: source?.revision,
  });

  async function readAgain(id: string): Promise<Saved<Record<Name, string>> | undefined> {
    const latest = (await query(SavedBagDocument, { id })).viewer?.bag ?? undefined;
    if (latest) setBag(latest);
    return latest && savedOf(latest);
  }

  const draft = useDraft(`bag.${bag?.id ?? "new"}`, savedOf(bag), bag && (() => readAgain(bag.id)));
  const form = useForm({
    store: draft,
    check(texts) {
      const input = fromTexts(BAG_FIELDS, NAMES, texts, locale);
      return [...checkRoastDate(input, new Date()), ...checkBag(input)];
    },
    submit: () =>
      draft.send((texts, { idempotencyKey, expectedRevision }): Promise<Outcome<unknown>> => {
        const input = fromTexts(BAG_FIELDS, NAMES, texts, locale);
        return bag
          ? update({ id: bag.id, input: { ...input, expectedRevision } })
          : create({ input: { ...input, idempotencyKey } });
      }),
    onSuccess() {
      toasts.succeeded(t("beans.saved"));
      onSaved();
    },
    onFailure: toastOutcome,
  });

  // The names that the guides use are the ones that the recommendations recognize.
  const suggestions: Partial<Record<Name, Names>> = {
    origin: origins,
    varietal: varietals,
    process: recordOf(PROCESSES, (id) => t(`beans.processes.${id}`)),
  };
  const control = (name: Name & keyof BagFragment): ReactNode => (
    <PlainControl
      key={name}
      form={form}
      name={name}
      field={BAG_FIELDS[name]}
      label={t(`beans.fields.${name}`)}
      names={suggestions[name]}
    />
  );

  return (
    <Dialog title={t(bag ? "beans.editTitle" : "beans.add")} width="40rem" onClose={onClose}>
      <Form state={form}>
        <RestoredNotice draft={draft} />
        <Conflicts
          draft={draft}
          wordsFor={([name]) => ({ label: t(`beans.fields.${name as Name}`) })}
        />
        {control("name")}
        <FieldGrid>
          {NAMES.filter((name) => name !== "name" && name !== "notes").map(control)}
        </FieldGrid>
        {control("notes")}
        <Cluster>
          <SubmitButton busyLabel={t("saving")}>{t("save")}</SubmitButton>
          <DiscardButton draft={draft} onDiscarded={onClose}>
            {t("common:actions.cancel")}
          </DiscardButton>
        </Cluster>
      </Form>
    </Dialog>
  );
}
