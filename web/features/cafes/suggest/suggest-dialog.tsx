import { type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { SHOP_FEATURES } from "#server/domain/cafes/shops.ts";
import {
  checkSuggestion,
  needsBothAddresses,
  SUGGESTION_MAX_LENGTHS,
} from "#server/domain/cafes/suggestions.ts";
import { checkWeek, isBlank } from "#server/domain/cafes/weekly-hours.ts";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import { fieldErrorsOf } from "#server/domain/validation.ts";
import { HoursGrid } from "#web/features/cafes/hours/hours-grid.tsx";
import type { ShopSummary } from "#web/features/cafes/listing/shop-summary.ts";
import { toastOutcome } from "#web/lib/api/outcome.ts";
import { useWrite } from "#web/lib/api/use-write.ts";
import type { City } from "#web/lib/cities/city.ts";
import { useDraft } from "#web/lib/drafts/use-draft.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { showToast } from "#web/lib/toasts.ts";
import { CheckboxGroup } from "#web/ui/forms/checkbox-group.tsx";
import { Dialog } from "#web/ui/feedback/dialog.tsx";
import { TextField } from "#web/ui/forms/field.tsx";
import { Form, FormFailure, SubmitButton } from "#web/ui/forms/form.tsx";
import { useForm } from "#web/ui/forms/use-form.ts";
import { PlacePicker } from "#web/ui/map/place-picker.tsx";
import { coordinatesOf } from "#web/ui/map/typed-point.ts";
import { Notice } from "#web/ui/feedback/notice.ts";
import { RestoredNotice } from "#web/ui/forms/draft-notices.tsx";
import { styled } from "#web/ui/styled.tsx";
import { type Draft, EMPTY_DRAFT, hoursOf } from "./draft.ts";
import { Duplicates } from "./duplicates.tsx";
import { SuggestShopDocument } from "./suggest.generated.ts";

interface Props {
  city: City;
  shops: readonly ShopSummary[];
  onClose: () => void;
}

const REQUIRED = [
  "name",
  "localAddress",
  "englishAddress",
  "coordinates",
  "openingHours",
  "features",
] as const;
const NOWHERE = { longitude: 0, latitude: 0 };

export function SuggestDialog({ city, shops, onClose }: Props): ReactNode {
  const { t } = useTranslation("cafes");
  const languages = new Intl.DisplayNames(LANGUAGE_TAGS[useLocale()], { type: "language" });
  const [suggest] = useWrite(SuggestShopDocument, {
    failureTitle: t("errors.title", { ns: "common" }),
    otherFailure: t("submitFailed"),
  });

  const draft = useDraft(`suggestion.${city.id}`, { values: EMPTY_DRAFT });
  const { name, localAddress, englishAddress, features, week } = draft.values;
  const openingHours = hoursOf(draft.values);
  const point = coordinatesOf(draft.values);
  const coordinates = point ?? NOWHERE;
  const input = { name, localAddress, englishAddress, features, openingHours, coordinates };
  const gridErrors = isBlank(week) ? [] : fieldErrorsOf({ week: checkWeek(week) });
  const errors = [...checkSuggestion(city, input), ...gridErrors];
  const missing = new Set(errors.flatMap(({ path, code }) => (code === "REQUIRED" ? path : [])));
  if (!point) missing.add("coordinates");
  const form = useForm({
    store: draft,
    check: () => errors,
    checkOn: "change",
    submit: () =>
      draft.send((_, { idempotencyKey }) =>
        suggest({ input: { ...input, cityId: city.id, idempotencyKey } }),
      ),
    onSuccess() {
      showToast({ tone: "success", title: t("thanks"), description: t("suggest.sent") });
      onClose();
    },
    onFailure: toastOutcome,
  });

  const text = (
    field: Exclude<keyof Draft, "features" | "week">,
    label: string,
    max: number,
    hint?: string,
  ): ReactNode => <TextField {...form.field(field, { max })} label={label} hint={hint} />;

  function whyInvalid(): string {
    if (point && form.errors.coordinates) return t("suggest.moveThePin", { city: city.name });
    const fields = REQUIRED.flatMap((one) => (missing.has(one) ? t(`suggest.parts.${one}`) : []));
    if (fields.length === 0) return t("errors.checkFields", { ns: "common" });
    return t("suggest.incomplete", { fields: fields.join(t("listSeparator")) });
  }

  const limits = SUGGESTION_MAX_LENGTHS;
  return (
    <Dialog title={t("suggest.title")} width="36rem" onClose={onClose}>
      <Form state={form}>
        <RestoredNotice draft={draft} />
        {text("name", t("suggest.name"), limits.name)}
        {needsBothAddresses(city) ? (
          <>
            {text(
              "localAddress",
              t("suggest.localAddress", { language: languages.of(city.language) }),
              limits.address,
            )}
            {text("englishAddress", t("suggest.englishAddress"), limits.address)}
          </>
        ) : (
          text("localAddress", t("suggest.address"), limits.address)
        )}
        <PlacePicker city={city} value={draft.values} onChange={draft.set} />
        <Duplicates name={name} point={point} shops={shops} />
        <HoursGrid value={week} onChange={(next) => draft.set({ week: next })} />
        {isBlank(week) &&
          text(
            "openingHours",
            t("suggest.hoursInWords"),
            limits.openingHours,
            t("suggest.hoursHint"),
          )}
        <CheckboxGroup
          label={t("suggest.features")}
          options={SHOP_FEATURES}
          labelOf={(feature) => t(`features.${feature}`)}
          value={features}
          onChange={(chosen) => draft.set({ features: chosen })}
        />
        <styled.p fontSize="xs" color="muted">
          {t("suggest.license")}
        </styled.p>
        {!form.isValid && <Notice>{whyInvalid()}</Notice>}
        <FormFailure />
        <SubmitButton disabled={!form.isValid} busyLabel={t("submitting")}>
          {t("suggest.submit")}
        </SubmitButton>
      </Form>
    </Dialog>
  );
}
