/** Reads Beanconqueror's export. */
import { isObject } from "#server/domain/json.ts";
import type { MemberSettings } from "#server/modules/diary/entries/settings.ts";
import {
  checkedDiary,
  type Incoming,
  type IncomingDiary,
  warning,
} from "#server/modules/diary/transfer/read/incoming.ts";
import type { JsonDiary } from "#server/modules/diary/transfer/read/json-diary.ts";
import { objectOf } from "#server/modules/diary/transfer/read/json.ts";
import { readBean } from "./bean.ts";
import { readBrew } from "./brew.ts";
import { contextOf } from "./context.ts";
import { readGear } from "./gear.ts";
import { textOf } from "./source.ts";

const LISTS = ["BREWS", "BEANS", "PREPARATION", "MILL", "SETTINGS"];
const GEAR_LISTS = ["MILL", "PREPARATION"] as const;

export function isBeanconqueror({ outline }: JsonDiary): boolean {
  return LISTS.some((name) => Array.isArray(outline[name]));
}

export async function readBeanconqueror(
  json: JsonDiary,
  settings: MemberSettings,
): Promise<IncomingDiary> {
  const context = await contextOf(json, settings);
  return checkedDiary({
    format: "beanconqueror",
    size: [...GEAR_LISTS, "BEANS", "BREWS"].reduce((sum, list) => sum + json.count(list), 0),
    async *gear() {
      for (const list of GEAR_LISTS) {
        for await (const [record, row] of json.records(list)) {
          if (isObject(record)) yield readGear(list, record, row, context);
        }
      }
      yield* leftOut(json, "WATER");
      yield* leftOut(json, "ROASTING_MACHINES");
    },
    async *bags() {
      for await (const [bean, row] of json.records("BEANS")) {
        if (isObject(bean)) yield readBean(bean, row, context);
      }
      yield* leftOut(json, "GREEN_BEANS");
    },
    async *entries() {
      for await (const [brew, row] of json.records("BREWS")) yield readBrew(brew, row, context);
    },
  });
}

/** A diary has no such records, so the report names them. */
async function* leftOut(json: JsonDiary, list: string): AsyncGenerator<Incoming> {
  for await (const [record, row] of json.records(list)) {
    const warnings = [warning("NO_FIELD", list, textOf(objectOf(record).name))];
    yield { row, key: `beanconqueror:${list}:${row}`, draft: {}, isLeftOut: true, warnings };
  }
}
