import { chakra } from "@chakra-ui/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { BRAND_IDS, BRANDS } from "#server/domain/cafes/brands.ts";
import type { City } from "#server/domain/cafes/cities.ts";
import { checkShopDetails } from "#server/domain/cafes/details.ts";
import { PLAIN_FIELDS, type PlainField, SHOP_FIELDS } from "#server/domain/cafes/fields.ts";
import { SHOP_FEATURES } from "#server/domain/cafes/shops.ts";
import { pickText } from "#server/domain/locales.ts";
import { Options } from "#web/features/admin/options.tsx";
import type { Outcome } from "#web/lib/api/outcome.ts";
import type { ShopDetailsInput } from "#web/lib/api/schema.generated.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { DialogActions } from "#web/ui/feedback/dialog.tsx";
import { SelectField, TextField } from "#web/ui/forms/field.tsx";
import { Form } from "#web/ui/forms/form.tsx";
import { useForm } from "#web/ui/forms/use-form.ts";
import { PlacePicker } from "#web/ui/map/place-picker.tsx";
import { detailsOf, draftOf, FEATURE_ANSWERS } from "./draft.ts";
import { HoursField } from "./hours-field.tsx";
import { NeighborList, NeighborMarkers } from "./neighbors.tsx";
import type { NeighborFragment, OwnDetailsFragment } from "./shop-form.generated.ts";
import { TextsField } from "./texts-field.tsx";

interface Props {
  city: City;
  initial: OwnDetailsFragment;
  neighbors: readonly NeighborFragment[];
  onSubmit: (details: ShopDetailsInput) => Promise<Outcome<unknown>>;
  onSuccess: () => void;
  /** Its buttons. */
  children: ReactNode;
}

const STREET_ZOOM = 16;

const Pairs = chakra("div", {
  base: { display: "grid", gridTemplateColumns: "1fr 1fr", alignItems: "end", gap: 3 },
});

/** Every field of `SHOP_FIELDS`, for a dialog. */
export function ShopForm({
  city,
  initial,
  neighbors,
  onSubmit,
  onSuccess,
  children,
}: Props): ReactNode {
  const { t } = useTranslation(["admin", "cafes"]);
  const locale = useLocale();
  const form = useForm({
    initial: draftOf(initial),
    check: (draft) => checkShopDetails(city, detailsOf(draft)),
    submit: (draft) => onSubmit(detailsOf(draft)),
    onSuccess,
  });
  const { features } = form.values;

  return (
    <Form state={form} gap={5} autoComplete="off">
      {/* Takes the dialog's focus, which in the first box would raise a phone's keyboard. */}
      <chakra.div data-autofocus tabIndex={-1} outline="none">
        <TextsField form={form} name="name" />
      </chakra.div>
      <TextsField form={form} name="address" />
      <PlacePicker
        city={city}
        value={form.values}
        zoom={STREET_ZOOM}
        isRefused={form.errors.coordinates !== undefined}
        onChange={form.set}
      >
        <NeighborMarkers neighbors={neighbors} />
      </PlacePicker>
      <NeighborList neighbors={neighbors} />
      <HoursField {...form.field("openingHours", { max: SHOP_FIELDS.openingHours.maxLength })} />
      <Pairs>
        <SelectField label={t("cafes:filters.brand")} {...form.field("brandId")}>
          <Options values={BRAND_IDS} labelOf={(id) => pickText(BRANDS[id].name, locale) ?? id} />
        </SelectField>
        <SelectField label={t("cafes:filters.type")} {...form.field("type")}>
          <Options values={SHOP_FIELDS.type.options} labelOf={(id) => t(`cafes:types.${id}`)} />
        </SelectField>
        <SelectField label={t("cafes:filters.price")} {...form.field("priceRange")}>
          <option value="">{t("form.unknown")}</option>
          <Options
            values={SHOP_FIELDS.priceRange.options}
            labelOf={(id) => t(`cafes:prices.${id}`)}
          />
        </SelectField>
        <SelectField label={t("form.state")} {...form.field("state")}>
          <Options
            values={SHOP_FIELDS.state.options}
            labelOf={(id) => (id === "OPERATING" ? t("form.operating") : t(`cafes:states.${id}`))}
          />
        </SelectField>
      </Pairs>
      <Pairs gridTemplateColumns={{ base: "1fr 1fr", sm: "1fr 1fr 1fr" }}>
        {SHOP_FEATURES.map((feature) => (
          <SelectField
            key={feature}
            label={t(`cafes:features.${feature}`)}
            value={features[feature]}
            onChange={({ target }) =>
              form.set({ features: { ...features, [feature]: target.value } })
            }
          >
            <Options values={FEATURE_ANSWERS} labelOf={(answer) => t(`form.${answer}`)} />
          </SelectField>
        ))}
      </Pairs>
      {PLAIN_FIELDS.map((name) => {
        const { format, maxLength }: PlainField = SHOP_FIELDS[name];
        return (
          <TextField
            key={name}
            type={format}
            label={t(`cafes:${name}`)}
            {...form.field(name, { max: maxLength })}
          />
        );
      })}
      <TextsField form={form} name="district" />
      <TextsField form={form} name="description" />
      <DialogActions>{children}</DialogActions>
    </Form>
  );
}
