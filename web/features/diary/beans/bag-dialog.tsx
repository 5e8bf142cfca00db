import { type ReactNode, useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { PROCESSES } from "#server/domain/school/coffees.ts";
import { DIARY_YEARS } from "#server/domain/diary/entry.ts";
import { BAG_GRAMS, BAG_MAX_LENGTHS, checkBag } from "#server/domain/diary/bags.ts";
import { parseNumber, writeNumber } from "#server/domain/numbers.ts";
import { FieldGrid } from "#web/features/diary/layout.ts";
import { useOutcome } from "#web/features/diary/use-outcome.ts";
import { useVocabulary } from "#web/features/diary/vocabulary.ts";
import {
  byField,
  type FieldErrors,
  focusFirstInvalid,
  wordFieldError,
} from "#web/lib/api/field-errors.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { useMutate } from "#web/lib/api/mutate.ts";
import { Button } from "#web/ui/button.ts";
import { Dialog } from "#web/ui/feedback/dialog.tsx";
import { Field, TextField } from "#web/ui/forms/field.tsx";
import { Form } from "#web/ui/forms/legacy-form.tsx";
import { TextArea } from "#web/ui/forms/input.ts";
import { Cluster } from "#web/ui/layout.ts";
import { NumberField } from "#web/ui/forms/number-field.tsx";
import { type BagFragment, CreateBagDocument, UpdateBagDocument } from "./bags.generated.ts";

const LINES = ["roaster", "origin", "varietal", "process"] as const;

interface Props {
  /** The bag to edit. Without one, it adds a bag. */
  bag?: BagFragment;
  onSaved: () => void;
  onClose: () => void;
}

export function BagDialog({ bag, onSaved, onClose }: Props): ReactNode {
  const { t } = useTranslation("diary");
  const { t: common } = useTranslation();
  const locale = useLocale();
  const outcome = useOutcome();
  const { origins, varietals } = useVocabulary();
  const [send, isSaving] = useMutate();
  const [issues, setIssues] = useState<FieldErrors>({});
  const [fields, setFields] = useState({
    name: bag?.name ?? "",
    roaster: bag?.roaster ?? "",
    origin: bag?.origin ?? "",
    varietal: bag?.varietal ?? "",
    process: bag?.process ?? "",
    roastDate: bag?.roastDate ?? "",
    grams: bag?.gramsBought ? writeNumber(bag.gramsBought, locale) : "",
    notes: bag?.notes ?? "",
  });
  const listId = useId();
  const set = (name: keyof typeof fields, value: string): void =>
    setFields({ ...fields, [name]: value });

  // The names that the guides use are the ones that the recommendations recognize.
  const suggestions = {
    name: [],
    roaster: [],
    origin: Object.values(origins),
    varietal: Object.values(varietals),
    process: PROCESSES.map((id) => t(`beans.processes.${id}`)),
  };

  async function submit(form: HTMLFormElement): Promise<void> {
    const { grams, roastDate, ...texts } = fields;
    const gramsBought = grams.trim() === "" ? null : (parseNumber(grams, { locale }) ?? NaN);
    const input = { ...texts, roastDate: roastDate || null, gramsBought };
    const found = checkBag(input);
    setIssues(byField(found));
    if (found.length > 0) {
      focusFirstInvalid(form);
      return;
    }

    const result = bag
      ? (await send(UpdateBagDocument, { id: bag.id, input }))?.result
      : (await send(CreateBagDocument, { input }))?.result;
    if (result?.__typename !== "Bag") {
      outcome.failed(t("beans.saveFailed"), result);
      return;
    }
    outcome.succeeded(t("beans.saved"));
    onSaved();
  }

  const line = (name: keyof typeof suggestions): ReactNode => (
    <div key={name}>
      <TextField
        label={t(`beans.fields.${name}`)}
        aria-required={name === "name"}
        autoComplete="off"
        list={suggestions[name].length > 0 ? listId + name : undefined}
        value={fields[name]}
        error={wordFieldError(common, issues[name], { max: BAG_MAX_LENGTHS[name] })}
        onChange={({ target }) => set(name, target.value)}
      />
      <datalist id={listId + name}>
        {suggestions[name].map((value) => (
          <option key={value} value={value} />
        ))}
      </datalist>
    </div>
  );

  return (
    <Dialog title={t(bag ? "beans.editTitle" : "beans.add")} width="40rem" onClose={onClose}>
      <Form onSubmit={submit}>
        {line("name")}
        <FieldGrid>
          {LINES.map(line)}
          <TextField
            type="date"
            label={t("beans.fields.roastDate")}
            value={fields.roastDate}
            error={
              issues.roastDate && t("form.years", { min: DIARY_YEARS[0], max: DIARY_YEARS[1] })
            }
            onChange={({ target }) => set("roastDate", target.value)}
          />
          <NumberField
            label={t("beans.fields.gramsBought")}
            unit="g"
            min={BAG_GRAMS[0]}
            max={BAG_GRAMS[1]}
            value={fields.grams}
            onChange={(text) => set("grams", text)}
          />
        </FieldGrid>
        <Field
          label={t("fields.notes")}
          error={wordFieldError(common, issues.notes, { max: BAG_MAX_LENGTHS.notes })}
        >
          {(control) => (
            <TextArea
              {...control}
              rows={2}
              value={fields.notes}
              onChange={({ target }) => set("notes", target.value)}
            />
          )}
        </Field>
        <Cluster>
          <Button type="submit" disabled={isSaving}>
            {t(isSaving ? "saving" : "save")}
          </Button>
          <Button variant="ghost" onClick={onClose}>
            {common("actions.cancel")}
          </Button>
        </Cluster>
      </Form>
    </Dialog>
  );
}
