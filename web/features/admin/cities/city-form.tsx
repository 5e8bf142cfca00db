import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import {
  checkBox,
  checkCity,
  CITY_NAME_MAX_LENGTH,
} from "#server/domain/cafes/cities/city-details.ts";
import { TEXT_LANGUAGES, type TextLanguage } from "#server/domain/cafes/details.ts";
import { boxContains, type Edges, toBox, toEdges, WHOLE_EARTH } from "#server/domain/cafes/geo.ts";
import { Aside } from "#web/features/admin/rows.ts";
import { useAdminWrite } from "#web/features/admin/use-admin-write.ts";
import { type Outcome, toastOutcome } from "#web/lib/api/outcome.ts";
import { query } from "#web/lib/api/query.ts";
import { type Saved, useDraft } from "#web/lib/drafts/use-draft.ts";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { DialogActions } from "#web/ui/feedback/dialog.tsx";
import {
  Conflicts,
  DiscardButton,
  type FieldWords,
  RestoredNotice,
} from "#web/ui/forms/draft-notices.tsx";
import { Choice, Fieldset, SelectField, TextField } from "#web/ui/forms/field.tsx";
import { Form, SubmitButton } from "#web/ui/forms/form.tsx";
import { useForm } from "#web/ui/forms/use-form.ts";
import { styled } from "#web/ui/styled.tsx";
import { AreaMap } from "./area-map.tsx";
import {
  CityRecordDocument,
  type CityRecordFragment,
  EditCityDocument,
} from "./cities.generated.ts";
import { EdgeFields, typedEdgesOf } from "./edge-fields.tsx";
import { type CityFields, detailsOf, savedOf } from "./fields.ts";

const Pairs = styled("div", { base: { display: "grid", gridTemplateColumns: "1fr 1fr", gap: 3 } });

export function CityForm({
  opened,
  onDone,
}: {
  opened: CityRecordFragment;
  onDone: () => void;
}): ReactNode {
  const { t } = useTranslation(["admin", "cafes", "common"]);
  const locale = toApiLocale(useLocale());
  const [record, setRecord] = useState(opened);
  const [edit] = useAdminWrite(EditCityDocument);
  const { id } = record.city;

  async function readAgain(): Promise<Saved<CityFields> | undefined> {
    const latest = (await query(CityRecordDocument, { id, locale })).viewer?.admin?.cityRecord;
    if (latest) setRecord(latest);
    return latest ? savedOf(latest) : undefined;
  }
  const draft = useDraft(`city.${id}`, savedOf(record), readAgain);

  async function save(): Promise<Outcome<unknown>> {
    const outcome = await draft.send((fields, { expectedRevision }) => {
      const { box, ...details } = detailsOf(fields);
      return edit({ input: { id, ...details, box: toEdges(box), expectedRevision } });
    });
    toastOutcome(outcome, t("cities.saved"));
    return outcome;
  }
  const form = useForm({
    store: draft,
    check: (fields) => checkCity(detailsOf(fields)),
    submit: save,
    onSuccess: onDone,
  });
  const { name, edges, isHidden } = form.values;
  const { box, coordinates } = detailsOf(form.values);

  function wordsFor([field, key]: readonly string[]): FieldWords {
    const known = field as keyof CityFields;
    if (known === "name")
      return { label: `${t("form.name")} · ${t(`form.languages.${key as TextLanguage}`)}` };
    if (known === "edges") return { label: t(`cities.edges.${key as keyof Edges}`) };
    return { label: t(`cities.fields.${known}`) };
  }
  const labelOf = (field: keyof CityFields): string => wordsFor([field]).label;

  return (
    <Form state={form} gap={5} autoComplete="off">
      <Conflicts draft={draft} wordsFor={wordsFor} />
      <RestoredNotice draft={draft} />
      <Choice
        label={labelOf("isHidden")}
        checked={isHidden}
        onChange={({ target }) => form.set({ isHidden: target.checked })}
      />
      <EdgeFields
        value={edges}
        error={form.errorOf("box")}
        onChange={(next) => form.set({ edges: next })}
      >
        <Aside marginBottom={2}>{t("cities.boxHint")}</Aside>
        <AreaMap
          box={checkBox(box) ? toBox(record.city.box) : box}
          coordinates={
            boxContains(WHOLE_EARTH, coordinates) ? coordinates : record.city.coordinates
          }
          onBox={(next) => checkBox(next) ?? form.set({ edges: typedEdgesOf(next) })}
          onCenter={({ longitude, latitude }) =>
            form.set({ longitude: longitude.toFixed(4), latitude: latitude.toFixed(4) })
          }
        />
      </EdgeFields>
      <Pairs>
        <TextField
          {...form.field("latitude")}
          label={labelOf("latitude")}
          error={form.errorOf("coordinates")}
        />
        <TextField {...form.field("longitude")} label={labelOf("longitude")} />
      </Pairs>
      <Fieldset label={t("form.name")}>
        <Pairs>
          {TEXT_LANGUAGES.map((language) => (
            <TextField
              key={language}
              label={t(`form.languages.${language}`)}
              value={name[language]}
              error={form.errorOf(`name.${language}`, { max: CITY_NAME_MAX_LENGTH })}
              onChange={({ target }) => form.set({ name: { ...name, [language]: target.value } })}
            />
          ))}
        </Pairs>
      </Fieldset>
      <TextField
        {...form.field("language")}
        label={labelOf("language")}
        hint={t("cities.languageHint")}
        autoCapitalize="none"
      />
      <SelectField {...form.field("timezone")} label={labelOf("timezone")}>
        {[...new Set([record.city.timezone, ...Intl.supportedValuesOf("timeZone")])]
          .sort()
          .map((zone) => (
            <option key={zone}>{zone}</option>
          ))}
      </SelectField>
      <SelectField {...form.field("holidayRegion")} label={labelOf("holidayRegion")}>
        <option value="">{t("cities.national")}</option>
        {record.holidayRegions.map((region) => (
          <option key={region.code} value={region.code}>
            {region.name}
          </option>
        ))}
      </SelectField>
      <DialogActions>
        <SubmitButton>{t("shops.save")}</SubmitButton>
        <DiscardButton draft={draft} onDiscarded={onDone}>
          {t("common:actions.cancel")}
        </DiscardButton>
      </DialogActions>
    </Form>
  );
}
