import { type ReactNode, useRef } from "react";
import { useTranslation } from "react-i18next";
import { type BrandId, BRANDS } from "#server/domain/cafes/brands/brands.ts";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import { PRICE_RANGES, SHOP_FEATURES, SHOP_TYPES } from "#server/domain/cafes/shops.ts";
import { isWallTime } from "#web/features/cafes/hours/city-time.ts";
import { priceSigns } from "#web/features/cafes/listing/shop-facts.tsx";
import type { City } from "#web/lib/cities/city.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { Button } from "#web/ui/button.ts";
import { CheckboxGroup } from "#web/ui/forms/checkbox-group.tsx";
import { Choice, Fieldset, TextField } from "#web/ui/forms/field.tsx";
import { Cluster, Column } from "#web/ui/layout.ts";
import { chosenTime, countFilters, type Filters, MIN_RATINGS, NO_FILTERS } from "./criteria.ts";

interface Props {
  city: City;
  brands: readonly BrandId[];
  filters: Filters;
  onChange: (change: Partial<Filters>) => void;
}

export function FilterPanel({ city, brands, filters, onChange }: Props): ReactNode {
  const { t } = useTranslation("cafes");
  const locale = useLocale();
  const done = useRef<HTMLButtonElement>(null);

  return (
    <Column fontSize="sm">
      <CheckboxGroup
        label={t("filters.type")}
        options={SHOP_TYPES}
        labelOf={(type) => t(`types.${type}`)}
        value={filters.types}
        onChange={(types) => onChange({ types })}
      />
      <CheckboxGroup
        label={t("filters.price")}
        options={PRICE_RANGES}
        labelOf={(range) => `${priceSigns(range)} ${t(`prices.${range}`)}`}
        value={filters.priceRanges}
        onChange={(priceRanges) => onChange({ priceRanges })}
      />
      <CheckboxGroup
        label={t("filters.features")}
        options={SHOP_FEATURES}
        labelOf={(feature) => t(`features.${feature}`)}
        value={filters.features}
        onChange={(features) => onChange({ features })}
      />
      <Choice
        label={t("filters.withTea")}
        checked={filters.withTea}
        onChange={({ target }) => onChange({ withTea: target.checked })}
      />
      <Fieldset label={t("filters.rating")}>
        <Cluster columnGap={5} rowGap={0}>
          {MIN_RATINGS.map((minRating) => (
            <Choice
              key={minRating}
              type="radio"
              name="minRating"
              label={
                minRating
                  ? `${minRating.toLocaleString(LANGUAGE_TAGS[locale])}+`
                  : t("filters.anyRating")
              }
              checked={minRating === filters.minRating}
              onChange={() => onChange({ minRating })}
            />
          ))}
        </Cluster>
      </Fieldset>
      {brands.length > 1 && (
        <CheckboxGroup
          label={t("filters.brand")}
          options={brands}
          labelOf={(brand) => BRANDS[brand].name[locale] ?? BRANDS[brand].name.en}
          value={filters.brands ?? brands}
          onChange={(chosen) =>
            onChange({ brands: chosen.length === brands.length ? null : chosen })
          }
        />
      )}
      <TextField
        type="datetime-local"
        label={t("filters.openAt")}
        hint={t("filters.cityTime", { city: city.name })}
        // Uncontrolled: a half-typed year is no time yet, and must not be wiped.
        ref={(input: HTMLInputElement | null) => {
          if (input && input !== document.activeElement) input.value = chosenTime(filters) ?? "";
        }}
        onChange={({ target: { value } }) => onChange({ open: isWallTime(value) ? value : null })}
      />
      <Cluster
        justifyContent="flex-end"
        position="sticky"
        bottom={-4}
        margin={-4}
        marginTop={0}
        padding={3}
        bg="surface"
        borderTopWidth="1px"
      >
        {countFilters(filters, brands) > 0 && (
          <Button
            variant="ghost"
            size="sm"
            onClick={() => {
              done.current?.focus();
              onChange(NO_FILTERS);
            }}
          >
            {t("filters.clearAll")}
          </Button>
        )}
        <Button ref={done} size="sm" data-item>
          {t("filters.done")}
        </Button>
      </Cluster>
    </Column>
  );
}
