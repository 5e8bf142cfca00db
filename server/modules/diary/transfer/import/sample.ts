/** A file's first entries, as they will be stored. */
import { dayIn } from "#server/domain/days.ts";
import { tidied } from "#server/domain/diary/fields.ts";
import type { EntrySample } from "#server/domain/diary/files.ts";
import { recordOf } from "#server/domain/field-table.ts";
import { ENTRY_VALUE_FIELDS, SHEET_BAG_FIELDS } from "#server/modules/diary/transfer/format.ts";
import type { ReadOptions } from "#server/modules/diary/transfer/read/read-options.ts";
import { shorten } from "#server/platform/tables/quoting.ts";
import type { Key, Plan } from "./plan.ts";
import type { Batch } from "./reader.ts";

const SAMPLE_SIZE = 5;
const LONGEST_NOTES = 400;
/** Bags and gear come before the entries that use them, and only so many are kept at hand. */
const MOST_AT_HAND = 2000;

export interface Sampler {
  readonly add: (batch: Batch, plan: Plan) => void;
  readonly entries: readonly EntrySample[];
}

export function createSampler({ timezone, now }: ReadOptions): Sampler {
  const entries: EntrySample[] = [];
  const bags = new Map<Key, EntrySample["bag"]>();
  const gear = new Map<Key, string | null | undefined>();

  return {
    entries,
    add(batch, plan) {
      for (const { key, draft } of batch.bags.slice(0, MOST_AT_HAND - bags.size)) {
        bags.set(
          key,
          recordOf(SHEET_BAG_FIELDS, (name) => draft[name] ?? null),
        );
      }
      for (const { key, draft } of batch.gear.slice(0, MOST_AT_HAND - gear.size)) {
        gear.set(key, draft.name);
      }
      for (const { key, draft } of plan.entries.slice(0, SAMPLE_SIZE - entries.length)) {
        // A plan's links are the diary's keys, and these are the file's.
        const links = batch.entries.find((one) => one.key === key);
        const { notes, ...values } = tidied(ENTRY_VALUE_FIELDS, draft);
        const brewedAt = values.brewedAt ?? now;
        entries.push({
          ...values,
          notes: notes && shorten(notes, LONGEST_NOTES),
          brewedAt: brewedAt.toISOString(),
          day: dayIn(timezone, brewedAt),
          bag: bags.get(links?.bagKey) ?? null,
          grinder: gear.get(links?.grinderKey) ?? null,
          brewer: gear.get(links?.brewerKey) ?? null,
        });
      }
    },
  };
}
