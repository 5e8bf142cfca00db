import { prose as en } from "#server/content/flavor-names/en.ts";
import { prose as fr } from "#server/content/flavor-names/fr.ts";
import { prose as ja } from "#server/content/flavor-names/ja.ts";
import type { FlavorNamesProse } from "#server/content/flavor-names/shape.ts";
import { prose as zh } from "#server/content/flavor-names/zh.ts";
import type { Locale } from "#server/domain/locales.ts";

export const FLAVOR_NAMES: Readonly<Record<Locale, FlavorNamesProse>> = { en, fr, zh, ja };
