import type { Locale } from "#server/domain/locales.ts";
import type { Draft } from "#web/features/diary/form/drafts.ts";
import { toLocalMinute } from "#web/features/diary/form/fields.ts";
import { useDrafts } from "#web/features/diary/form/use-drafts.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { DIARY_OUTBOX, privateKey } from "#web/lib/storage/storage.ts";
import { storedNow, useStored } from "#web/lib/storage/use-stored.ts";

/** An entry may wait through a new release, so a later version must go on reading this one. */
const VERSION = 1;

/** A draft that its member saved while the server was out of reach. */
export interface WaitingEntry {
  readonly draft: Draft;
  /** The language that its numbers were typed in. */
  readonly locale: Locale;
  readonly writtenAt: string;
  /** The keys of its stored photos that have still to be uploaded. */
  readonly photoKeys: readonly string[];
}

export interface Outbox {
  /** The oldest comes first. */
  readonly all: readonly WaitingEntry[];
  /** As it is now, for code that has waited. */
  readonly current: () => readonly WaitingEntry[];
  /** Moves it out of the drafts. */
  readonly add: (draft: Draft, photoKeys: readonly string[]) => void;
  /** Does nothing once the entry is gone. */
  readonly replace: (entry: WaitingEntry) => void;
  readonly remove: (key: string) => void;
  /** Moves it back to the drafts. */
  readonly reopen: (key: string) => void;
}

export function useOutbox(): Outbox {
  const locale = useLocale();
  const drafts = useDrafts();
  const storageKey = privateKey(useAuth().member?.id ?? "", DIARY_OUTBOX);
  const [stored, store] = useStored(storageKey);
  const current = (): readonly WaitingEntry[] => read(storedNow(storageKey));
  const save = (entries: readonly WaitingEntry[]): void =>
    store(entries.length > 0 ? JSON.stringify({ version: VERSION, entries }) : null);
  const without = (key: string): WaitingEntry[] =>
    current().filter(({ draft }) => draft.key !== key);

  return {
    all: read(stored),
    current,
    add(draft, photoKeys) {
      save([...without(draft.key), { draft, locale, writtenAt: new Date().toJSON(), photoKeys }]);
      drafts.remove(draft.key);
    },
    replace: (entry) =>
      save(current().map((each) => (each.draft.key === entry.draft.key ? entry : each))),
    remove: (key) => save(without(key)),
    reopen(key) {
      const entry = current().find(({ draft }) => draft.key === key);
      if (!entry) return;
      const { draft, writtenAt } = entry;
      const brewedAt = draft.fields.brewedAt || toLocalMinute(new Date(writtenAt));
      drafts.restore({ ...draft, fields: { ...draft.fields, brewedAt } });
      save(without(key));
    },
  };
}

function read(stored: string | null): readonly WaitingEntry[] {
  try {
    const parsed = JSON.parse(stored ?? "") as { version: unknown; entries: WaitingEntry[] };
    return parsed.version === VERSION ? parsed.entries : [];
  } catch {
    return [];
  }
}
