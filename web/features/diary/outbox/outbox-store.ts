import { DEFAULT_LOCALE, type Locale } from "#server/domain/locales.ts";
import { type Draft, reviveDraft } from "#web/features/diary/drafts/drafts.ts";
import { isObject, type JsonObject, withDefaults } from "#web/lib/storage/defaults.ts";
import { DIARY_OUTBOX, privateKey } from "#web/lib/storage/private-keys.ts";
import { listStore, type Store } from "#web/lib/storage/store.ts";

/** A draft that its member saved while the server was out of reach. */
export interface WaitingEntry {
  readonly draft: Draft;
  /** The language that its numbers were typed in. */
  readonly locale: Locale;
  readonly writtenAt: string;
  /** The keys of its stored photos that have still to be uploaded. */
  readonly photoKeys: readonly string[];
}

export function outboxStore(memberId: string): Store<readonly WaitingEntry[]> {
  return listStore({
    key: privateKey(memberId, DIARY_OUTBOX),
    version: 1,
    field: "entries",
    revive: reviveEntry,
  });
}

function reviveEntry(stored: JsonObject): WaitingEntry | undefined {
  if (!isObject(stored.draft)) return undefined;
  const defaults = {
    locale: DEFAULT_LOCALE,
    writtenAt: new Date().toJSON(),
    photoKeys: [],
  } as const;
  return { ...withDefaults(defaults, stored), draft: reviveDraft(stored.draft) };
}
