import type { Locale } from "#server/domain/locales.ts";
import type { Draft } from "#web/features/diary/drafts/drafts.ts";
import { toLocalMinute } from "#web/features/diary/form/fields.ts";
import { useDrafts } from "#web/features/diary/drafts/use-drafts.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { useStore } from "#web/lib/storage/use-store.ts";
import { askToKeepStorage } from "#web/lib/storage/web-storage.ts";
import { outboxStore, type WaitingEntry } from "./outbox-store.ts";

export interface Outbox {
  /** The oldest comes first. */
  readonly all: readonly WaitingEntry[];
  /** As it is now, for code that has waited. */
  readonly current: () => readonly WaitingEntry[];
  /** Moves it out of the drafts. Its numbers are in the page's language, unless another is given. */
  readonly add: (draft: Draft, photoKeys: readonly string[], locale?: Locale) => void;
  /** Does nothing once the entry is gone. */
  readonly replace: (entry: WaitingEntry) => void;
  readonly remove: (key: string) => void;
  /** Moves it back to the drafts. Unless the server has refused it, Cancel then returns it here. */
  readonly reopen: (key: string, why: "to edit" | "refused") => void;
}

export function useOutbox(): Outbox {
  const pageLocale = useLocale();
  const drafts = useDrafts();
  const store = outboxStore(useAuth().member?.id ?? "");
  const [all, save] = useStore(store);
  const without = (key: string): WaitingEntry[] =>
    store.read().filter(({ draft }) => draft.key !== key);

  return {
    all,
    current: store.read,
    add(saved, photoKeys, locale = pageLocale) {
      const draft = { ...saved, queued: undefined };
      save([...without(draft.key), { draft, locale, writtenAt: new Date().toJSON(), photoKeys }]);
      askToKeepStorage();
      drafts.remove(draft.key);
    },
    replace: (entry) =>
      save(store.read().map((each) => (each.draft.key === entry.draft.key ? entry : each))),
    remove: (key) => save(without(key)),
    reopen(key, why) {
      const entry = store.read().find(({ draft }) => draft.key === key);
      if (!entry) return;
      const { draft, writtenAt, locale } = entry;
      const brewedAt = draft.fields.brewedAt || toLocalMinute(new Date(writtenAt));
      const fields = { ...draft.fields, brewedAt };
      drafts.restore({
        ...draft,
        fields,
        queued: why === "to edit" ? { fields, locale } : undefined,
      });
      save(without(key));
    },
  };
}
