import { LANGUAGE_TAGS, type Locale, mapLocales } from "#server/domain/locales.ts";

/** The ISO 3166-1 codes of the countries and territories that have a town, and Kosovo's XK. */
export const COUNTRY_CODES: readonly string[] = `
  AD AE AF AG AI AL AM AO AQ AR AS AT AU AW AX AZ BA BB BD BE BF BG BH BI BJ BL BM BN BO BQ BR
  BS BT BW BY BZ CA CC CD CF CG CH CI CK CL CM CN CO CR CU CV CW CX CY CZ DE DJ DK DM DO DZ EC
  EE EG EH ER ES ET FI FJ FK FM FO FR GA GB GD GE GF GG GH GI GL GM GN GP GQ GR GS GT GU GW GY
  HK HN HR HT HU ID IE IL IM IN IQ IR IS IT JE JM JO JP KE KG KH KI KM KN KP KR KW KY KZ LA LB
  LC LI LK LR LS LT LU LV LY MA MC MD ME MF MG MH MK ML MM MN MO MP MQ MR MS MT MU MV MW MX MY
  MZ NA NC NE NF NG NI NL NO NP NR NU NZ OM PA PE PF PG PH PK PL PM PN PR PS PT PW PY QA RE RO
  RS RU RW SA SB SC SD SE SG SH SI SJ SK SL SM SN SO SR SS ST SV SX SY SZ TC TD TF TG TH TJ TK
  TL TM TN TO TR TT TV TW TZ UA UG US UY UZ VA VC VE VG VI VN VU WF WS XK YE YT ZA ZM ZW`
  .trim()
  .split(/\s+/);

/** Their official names are too long for a menu. */
const KNOWN_BY_SHORT_NAME = new Set(["HK", "MO", "PS"]);

const NAMES = mapLocales((locale) => {
  const names = (style: "long" | "short"): Intl.DisplayNames =>
    new Intl.DisplayNames(LANGUAGE_TAGS[locale], { type: "region", style });
  return { long: names("long"), short: names("short") };
});

export function isCountryCode(code: string): boolean {
  return COUNTRY_CODES.includes(code);
}

export function countryName(code: string, locale: Locale): string {
  // In Japanese the short names are the everyday ones, and elsewhere mostly abbreviations.
  const isShort = KNOWN_BY_SHORT_NAME.has(code) || (locale === "ja" && code === "US");
  return NAMES[locale][isShort ? "short" : "long"].of(code) ?? code;
}
