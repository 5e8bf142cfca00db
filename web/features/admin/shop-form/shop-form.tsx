import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { BRAND_IDS } from "#server/domain/cafes/brands/brands.ts";
import { checkShopDetails } from "#server/domain/cafes/details.ts";
import { PLAIN_FIELDS, type PlainField, SHOP_FIELDS } from "#server/domain/cafes/fields.ts";
import { SHOP_FEATURES } from "#server/domain/cafes/shops.ts";
import { Options } from "#web/features/admin/options.tsx";
import type { Outcome } from "#web/lib/api/outcome.ts";
import type { City } from "#web/lib/cities/city.ts";
import type { Draft } from "#web/lib/drafts/use-draft.ts";
import { DialogActions } from "#web/ui/feedback/dialog.tsx";
import { Conflicts, RestoredNotice } from "#web/ui/forms/draft-notices.tsx";
import { SelectField, TextField } from "#web/ui/forms/field.tsx";
import { Form } from "#web/ui/forms/form.tsx";
import { useForm } from "#web/ui/forms/use-form.ts";
import { PlacePicker } from "#web/ui/map/place-picker.tsx";
import { styled } from "#web/ui/styled.tsx";
import { useShopFieldWords } from "./field-words.ts";
import { detailsOf, FEATURE_ANSWERS, type ShopFields } from "./fields.ts";
import { HoursField } from "./hours-field.tsx";
import { NeighborList, NeighborMarkers } from "./neighbors.tsx";
import type { NeighborFragment } from "./shop-form.generated.ts";
import { TextsField } from "./texts-field.tsx";

interface Props {
  city: City;
  draft: Draft<ShopFields>;
  neighbors: readonly NeighborFragment[];
  onSubmit: () => Promise<Outcome<unknown>>;
  onSuccess: () => void;
  /** Its buttons. */
  children: ReactNode;
}

const STREET_ZOOM = 16;

const Pairs = styled("div", {
  base: { display: "grid", gridTemplateColumns: "1fr 1fr", alignItems: "end", gap: 3 },
});

/** Every field of `SHOP_FIELDS`, for a dialog. */
export function ShopForm({
  city,
  draft,
  neighbors,
  onSubmit,
  onSuccess,
  children,
}: Props): ReactNode {
  const { t } = useTranslation(["admin", "cafes"]);
  const form = useForm({
    store: draft,
    check: (fields) => checkShopDetails(city, detailsOf(fields)),
    submit: onSubmit,
    onSuccess,
  });
  const wordsFor = useShopFieldWords();
  const { features } = form.values;

  function choice(
    name: "brandId" | "type" | "priceRange" | "mainDrink" | "state",
    ids: readonly string[],
  ): ReactNode {
    const { label, textOf } = wordsFor([name]);
    return (
      <SelectField label={label} {...form.field(name)}>
        <Options values={ids} labelOf={(id) => textOf?.(id) ?? id} />
      </SelectField>
    );
  }

  return (
    <Form state={form} gap={5} autoComplete="off">
      <Conflicts draft={draft} wordsFor={wordsFor} />
      <RestoredNotice draft={draft} />
      {/* Takes the dialog's focus, which in the first box would raise a phone's keyboard. */}
      <styled.div data-autofocus tabIndex={-1} outline="none">
        <TextsField form={form} name="name" />
      </styled.div>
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
        {choice("brandId", BRAND_IDS)}
        {choice("type", SHOP_FIELDS.type.options)}
        {choice("priceRange", ["", ...SHOP_FIELDS.priceRange.options])}
        {choice("mainDrink", ["", ...SHOP_FIELDS.mainDrink.options])}
        {choice("state", SHOP_FIELDS.state.options)}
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
