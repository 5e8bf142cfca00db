/** A correction's new values are kept as a list of changes, which an admin can accept as they are. */
import type { City } from "#server/domain/cafes/cities/cities.ts";
import type { Correction } from "#server/domain/cafes/corrections.ts";
import type { ShopValues } from "#server/domain/cafes/fields.ts";
import { hasChineseOrJapanese, withLanguages } from "#server/domain/cafes/text.ts";
import { type Locale, pickText } from "#server/domain/locales.ts";
import { tidy } from "#server/domain/validation.ts";
import type { Change } from "#server/modules/access/admin-log.ts";
import { withCopiesUpdated } from "#server/modules/cafes/editing/details.ts";
import { readHours } from "#server/modules/cafes/hours/service.ts";
import { asText, byPath } from "#server/modules/cafes/records/edits.ts";
import type { Shop } from "#server/modules/cafes/shops/shop.ts";
import { UserError } from "#server/platform/user-error.ts";

/** A name or an address is corrected in the language in which its reader saw it. */
export function changesOf({ own }: Shop, correction: Correction, locale: Locale): Change[] {
  const textChange = (field: "name" | "address"): Change => {
    const before = pickText(own[field], locale) ?? null;
    const after = tidy(correction[field]);
    if (before && !own[field][locale] && isTranslation(before, after, locale)) {
      return { field: `${field}.${locale}`, before: null, after };
    }
    const keys = ["local", locale, "en", ...Object.keys(own[field])] as (keyof typeof own.name)[];
    const key = keys.find((language) => own[field][language] === before) ?? "local";
    return { field: `${field}.${key}`, before, after };
  };
  const hours = tidy(correction.openingHours);
  return [
    textChange("name"),
    textChange("address"),
    { field: "website", before: own.website, after: tidy(correction.website) },
    { field: "openingHours", before: own.openingHours, after: hours && readHours(hours) },
    {
      field: "coordinates",
      before: asText(own.coordinates),
      after: asText(correction.coordinates),
    },
  ].filter(({ before, after }) => after && after !== before);
}

const NOT_LATIN = /(?!\p{Script=Latin})\p{L}/u;

/** A reader who saw another script and wrote in their own has not found the original wrong. */
function isTranslation(shown: string, written: string, locale: Locale): boolean {
  return locale === "zh" || locale === "ja"
    ? !hasChineseOrJapanese(shown) && hasChineseOrJapanese(written)
    : NOT_LATIN.test(shown) && !NOT_LATIN.test(written);
}

export function withChanges(
  values: ShopValues,
  changes: readonly Change[],
  city: City,
): ShopValues {
  return withCopiesUpdated(
    values,
    changes.reduce((changed, change) => withChange(changed, change, city), values),
    city,
  );
}

function withChange(values: ShopValues, { field, before, after }: Change, city: City): ShopValues {
  const [name, language] = field.split(".") as [keyof Correction, keyof ShopValues["name"]];
  const current = asText(byPath(values).get(field));
  // The hours that its member saw may have been other members', which are not among the values.
  if (name !== "openingHours" && current !== before && current !== after) {
    throw new UserError("CONFLICT", `The ${name} has changed since the correction was made.`);
  }
  switch (name) {
    case "name":
    case "address": {
      const text = { ...values[name], [language]: after };
      return { ...values, [name]: before === null ? withLanguages(text, city) : text };
    }
    case "coordinates": {
      const [latitude = NaN, longitude = NaN] = after?.split(",").map(Number) ?? [];
      return { ...values, coordinates: { longitude, latitude } };
    }
    default:
      return { ...values, [name]: after };
  }
}
