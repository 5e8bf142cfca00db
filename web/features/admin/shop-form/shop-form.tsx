import { chakra } from "@chakra-ui/react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { BRAND_IDS, BRANDS } from "#server/domain/cafes/brands.ts";
import type { City } from "#server/domain/cafes/cities.ts";
import { pickText } from "#server/domain/locales.ts";
import { checkShopDetails, SHOP_MAX_LENGTHS, type ShopText } from "#server/domain/cafes/details.ts";
import {
  PRICE_RANGES,
  SHOP_FEATURES,
  SHOP_STATES,
  SHOP_TYPES,
} from "#server/domain/cafes/shops.ts";
import { SelectField } from "#web/features/admin/choices.tsx";
import {
  byField,
  type FieldErrors,
  focusFirstInvalid,
  wordFieldError,
} from "#web/lib/api/field-errors.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import type { ShopDetailsInput } from "#web/lib/api/schema.generated.ts";
import { DialogActions } from "#web/ui/feedback/dialog.tsx";
import { TextField } from "#web/ui/forms/field.tsx";
import { Form } from "#web/ui/forms/legacy-form.tsx";
import { PlacePicker } from "#web/ui/map/place-picker.tsx";
import { detailsOf, type Draft, draftOf } from "./draft.ts";
import { HoursField } from "./hours-field.tsx";
import { NeighborList, NeighborMarkers } from "./neighbors.tsx";
import type { NeighborFragment, OwnDetailsFragment } from "./shop-form.generated.ts";
import { TextsField } from "./texts-field.tsx";

interface Props {
  city: City;
  initial: OwnDetailsFragment;
  neighbors: readonly NeighborFragment[];
  onSubmit: (details: ShopDetailsInput) => unknown;
  /** Its buttons. */
  children: ReactNode;
}

const STREET_ZOOM = 16;
const ANSWERS = { unknown: undefined, yes: true, no: false } as const;

const Pairs = chakra("div", {
  base: { display: "grid", gridTemplateColumns: "1fr 1fr", alignItems: "end", gap: 3 },
});

/** All of a shop's own values, for a dialog. */
export function ShopForm({ city, initial, neighbors, onSubmit, children }: Props): ReactNode {
  const { t } = useTranslation(["admin", "cafes"]);
  const { t: common } = useTranslation();
  const locale = useLocale();
  const [draft, setDraft] = useState(() => draftOf(initial));
  const [issues, setIssues] = useState<FieldErrors>({});
  const change = (changes: Partial<Draft>): void => setDraft((old) => ({ ...old, ...changes }));

  function submit(form: HTMLFormElement): void {
    const details = detailsOf(draft);
    const found = checkShopDetails(city, details);
    setIssues(byField(found));
    if (found.length > 0) focusFirstInvalid(form);
    else onSubmit(details);
  }

  const texts = (field: ShopText): ReactNode => (
    <TextsField
      field={field}
      value={draft[field]}
      issues={issues}
      onChange={(value) => change({ [field]: value })}
    />
  );
  const errorOf = (field: "openingHours" | "website"): string | undefined =>
    wordFieldError(common, issues[field], { max: SHOP_MAX_LENGTHS[field] });

  return (
    <Form onSubmit={submit} gap={5}>
      {/* Takes the dialog's focus, which in the first box would raise a phone's keyboard. */}
      <chakra.div data-autofocus tabIndex={-1} outline="none">
        {texts("name")}
      </chakra.div>
      {texts("address")}
      <PlacePicker
        city={city}
        value={draft}
        zoom={STREET_ZOOM}
        isRefused={issues.coordinates !== undefined}
        onChange={change}
      >
        <NeighborMarkers neighbors={neighbors} />
      </PlacePicker>
      <NeighborList neighbors={neighbors} />
      <HoursField
        value={draft.openingHours}
        error={errorOf("openingHours")}
        onChange={(openingHours) => change({ openingHours })}
      />
      <Pairs>
        <SelectField
          label={t("cafes:filters.brand")}
          options={BRAND_IDS}
          labelOf={(id) => pickText(BRANDS[id].name, locale) ?? id}
          value={draft.brandId}
          onChange={(brandId) => change({ brandId })}
        />
        <SelectField
          label={t("cafes:filters.type")}
          options={SHOP_TYPES}
          labelOf={(type) => t(`cafes:types.${type}`)}
          value={draft.type}
          onChange={(type) => change({ type })}
        />
        <SelectField
          label={t("cafes:filters.price")}
          options={["", ...PRICE_RANGES] as const}
          labelOf={(price) => (price ? t(`cafes:prices.${price}`) : t("form.unknown"))}
          value={draft.priceRange}
          onChange={(priceRange) => change({ priceRange })}
        />
        <SelectField
          label={t("form.state")}
          options={SHOP_STATES}
          labelOf={(id) => (id === "OPERATING" ? t("form.operating") : t(`cafes:states.${id}`))}
          value={draft.state}
          onChange={(state) => change({ state })}
        />
      </Pairs>
      <Pairs gridTemplateColumns={{ base: "1fr 1fr", sm: "1fr 1fr 1fr" }}>
        {SHOP_FEATURES.map((feature) => {
          const has = draft.features[feature];
          return (
            <SelectField
              key={feature}
              label={t(`cafes:features.${feature}`)}
              options={["unknown", "yes", "no"] as const}
              labelOf={(answer) => t(`form.${answer}`)}
              value={has === undefined ? "unknown" : has ? "yes" : "no"}
              onChange={(answer) =>
                change({ features: { ...draft.features, [feature]: ANSWERS[answer] } })
              }
            />
          );
        })}
      </Pairs>
      <TextField
        type="url"
        label={t("cafes:website")}
        error={errorOf("website")}
        value={draft.website}
        onChange={(event) => change({ website: event.target.value })}
      />
      {texts("district")}
      {texts("description")}
      <DialogActions>{children}</DialogActions>
    </Form>
  );
}
