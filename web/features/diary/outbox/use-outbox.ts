import type { Draft } from "#web/features/diary/form/drafts.ts";
import { toLocalMinute } from "#web/features/diary/form/fields.ts";
import { useDrafts } from "#web/features/diary/form/use-drafts.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { useStore } from "#web/lib/storage/use-store.ts";
import { outboxStore, type WaitingEntry } from "./outbox-store.ts";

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
  const store = outboxStore(useAuth().member?.id ?? "");
  const [all, save] = useStore(store);
  const without = (key: string): WaitingEntry[] =>
    store.read().filter(({ draft }) => draft.key !== key);

  return {
    all,
    current: store.read,
    add(draft, photoKeys) {
      save([...without(draft.key), { draft, locale, writtenAt: new Date().toJSON(), photoKeys }]);
      drafts.remove(draft.key);
    },
    replace: (entry) =>
      save(store.read().map((each) => (each.draft.key === entry.draft.key ? entry : each))),
    remove: (key) => save(without(key)),
    reopen(key) {
      const entry = store.read().find(({ draft }) => draft.key === key);
      if (!entry) return;
      const { draft, writtenAt } = entry;
      const brewedAt = draft.fields.brewedAt || toLocalMinute(new Date(writtenAt));
      drafts.restore({ ...draft, fields: { ...draft.fields, brewedAt } });
      save(without(key));
    },
  };
}
