/** What a record needs to know of the rest of its file. */
import type { JsonObject } from "#server/domain/json.ts";
import type { MemberSettings } from "#server/modules/diary/entries/settings.ts";
import type { JsonDiary } from "#server/modules/diary/transfer/read/json-diary.ts";
import { objectOf } from "#server/modules/diary/transfer/read/json.ts";
import { contentKeys, isKey } from "#server/modules/diary/transfer/read/keys.ts";
import { numberOf } from "./source.ts";

const USUAL_SCALE = 5;

/** Gives an empty record for a uuid that the file does not have. */
type Lookup = (uuid: unknown) => JsonObject;

export interface Context extends MemberSettings {
  readonly bean: Lookup;
  readonly preparation: Lookup;
  readonly mill: Lookup;
  readonly water: Lookup;
  readonly brewScale: number;
  readonly beanScale: number;
  readonly keyByContent: ReturnType<typeof contentKeys>;
}

export async function contextOf(json: JsonDiary, settings: MemberSettings): Promise<Context> {
  return {
    ...settings,
    bean: await lookup(json, "BEANS"),
    preparation: await lookup(json, "PREPARATION"),
    mill: await lookup(json, "MILL"),
    water: await lookup(json, "WATER"),
    brewScale: await scaleOf(json, "brew_rating"),
    beanScale: await scaleOf(json, "bean_rating"),
    keyByContent: contentKeys(),
  };
}

/** Keeps of each record only what a brew needs to know of it. */
async function lookup(json: JsonDiary, list: string): Promise<Lookup> {
  const byUuid = new Map<unknown, JsonObject>();
  for await (const [record] of json.records(list)) {
    const { config, name, type, style_type, tools } = objectOf(record);
    const { uuid } = objectOf(config);
    byUuid.set(uuid, { config: { uuid }, name, type, style_type, tools });
  }
  return (uuid) => (isKey(uuid) ? (byUuid.get(uuid) ?? {}) : {});
}

async function scaleOf(json: JsonDiary, setting: string): Promise<number> {
  for await (const [settings] of json.records("SETTINGS")) {
    const scale = numberOf(objectOf(settings)[setting]) ?? 0;
    if (scale > 0) return scale;
  }
  return USUAL_SCALE;
}
