import { useTranslation } from "react-i18next";
import { BRANDS, isBrandId } from "#server/domain/cafes/brands/brands.ts";
import type { TextLanguage } from "#server/domain/cafes/details.ts";
import type { ShopValues } from "#server/domain/cafes/fields.ts";
import type {
  MainDrink,
  PriceRange,
  ShopFeature,
  ShopState,
  ShopType,
} from "#server/domain/cafes/shops.ts";
import { pickText } from "#server/domain/locales.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import type { FieldWords } from "#web/ui/forms/draft-notices.tsx";
import type { ShopFields } from "./fields.ts";

/** The form and the log each have their own two words for a feature's answer. */
const ANSWERS = { yes: "yes", true: "yes", no: "no", false: "no", unknown: "unknown" } as const;

/** Words for a shop's field, by its path in the form or in the log. */
export function useShopFieldWords(): (path: readonly string[]) => FieldWords {
  const { t } = useTranslation(["admin", "cafes"]);
  const locale = useLocale();

  const choice = (label: string, nameOf: (id: never) => string | undefined): FieldWords => ({
    label,
    textOf: (id) => (id ? nameOf(id as never) : t("form.unknown")),
  });

  return ([first, key]) => {
    const name = first as keyof ShopFields | keyof ShopValues;
    switch (name) {
      case "name":
      case "address":
      case "district":
      case "description":
        return { label: `${t(`form.${name}`)} · ${t(`form.languages.${key as TextLanguage}`)}` };
      case "features":
        return choice(t(`cafes:features.${key as ShopFeature}`), (answer: keyof typeof ANSWERS) =>
          t(`form.${ANSWERS[answer]}`),
        );
      case "brandId":
        return choice(t("cafes:filters.brand"), (id: string) =>
          isBrandId(id) ? pickText(BRANDS[id].name, locale) : id,
        );
      case "type":
        return choice(t("cafes:filters.type"), (id: ShopType) => t(`cafes:types.${id}`));
      case "priceRange":
        return choice(t("cafes:filters.price"), (id: PriceRange) => t(`cafes:prices.${id}`));
      case "mainDrink":
        return choice(t("form.mainDrink"), (id: MainDrink) => t(`cafes:drinks.${id}`));
      case "state":
        return choice(t("form.state"), (id: ShopState) =>
          id === "OPERATING" ? t("form.operating") : t(`cafes:states.${id}`),
        );
      case "latitude":
      case "longitude":
        return { label: t(`cafes:suggest.${name}`) };
      case "coordinates":
        return { label: t("form.position") };
      case "openingHours":
        return { label: t("cafes:hours.title") };
      default:
        return { label: t(`cafes:${name}`) };
    }
  };
}
