import { readWhole } from "./files.ts";

const SETTINGS = { locale: "en", timezone: "UTC", now: new Date("2026-10-01") } as const;

export const read = (content, options = {}) => readWhole(content, { ...SETTINGS, ...options });
export const drafts = async (content, options = {}) =>
  (await read(content, options)).entries.map(({ draft }) => draft);

/** The brew that the sample sheets hold. */
export const UMBER = {
  title: "Umber Lot",
  brewingMethod: "V60",
  methodId: "pour-over",
  brewedAt: new Date("2026-03-14T08:10Z"),
  grinderSetting: "22",
  doseGrams: 15,
  waterGrams: 250,
  seconds: 170,
  rating: 4,
  notes: undefined,
};
