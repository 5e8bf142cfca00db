import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { BAG_FIELDS, checkBag } from "#server/domain/diary/bags.ts";
import { withoutKinds } from "#server/domain/diary/fields.ts";
import { fieldNames, recordOf } from "#server/domain/field-table.ts";
import { PROCESSES } from "#server/domain/school/coffees.ts";
import { FieldGrid } from "#web/features/diary/layout.ts";
import { PlainControl } from "#web/features/diary/plain/control.tsx";
import { fromTexts, toTexts } from "#web/features/diary/plain/values.ts";
import { useDiaryToasts } from "#web/features/diary/use-diary-toasts.ts";
import { type Names, useVocabulary } from "#web/features/diary/vocabulary.ts";
import { type Outcome, toastOutcome } from "#web/lib/api/outcome.ts";
import { useWrite } from "#web/lib/api/use-write.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { Button } from "#web/ui/button.ts";
import { Dialog } from "#web/ui/feedback/dialog.tsx";
import { Form, SubmitButton } from "#web/ui/forms/form.tsx";
import { useForm } from "#web/ui/forms/use-form.ts";
import { Cluster } from "#web/ui/layout.ts";
import {
  type BagFragment,
  BagsDocument,
  CreateBagDocument,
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

export function BagDialog({ bag, onSaved, onClose }: Props): ReactNode {
  const { t } = useTranslation(["diary", "common"]);
  const locale = useLocale();
  const toasts = useDiaryToasts();
  const { origins, varietals } = useVocabulary();
  const failure = toasts.failingWith(t("beans.saveFailed"));
  const [create] = useWrite(CreateBagDocument, { ...failure, refetch: [BagsDocument] });
  const [update] = useWrite(UpdateBagDocument, failure);

  const form = useForm({
    initial: toTexts(NAMES, bag ?? {}, locale),
    check: (texts) => checkBag(fromTexts(BAG_FIELDS, NAMES, texts, locale)),
    submit(texts): Promise<Outcome<unknown>> {
      const input = fromTexts(BAG_FIELDS, NAMES, texts, locale);
      return bag ? update({ id: bag.id, input }) : create({ input });
    },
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
        {control("name")}
        <FieldGrid>
          {NAMES.filter((name) => name !== "name" && name !== "notes").map(control)}
        </FieldGrid>
        {control("notes")}
        <Cluster>
          <SubmitButton busyLabel={t("saving")}>{t("save")}</SubmitButton>
          <Button variant="ghost" onClick={onClose}>
            {t("common:actions.cancel")}
          </Button>
        </Cluster>
      </Form>
    </Dialog>
  );
}
