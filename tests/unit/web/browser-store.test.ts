import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { fakeStorage } from "#tests/support/fake-storage.ts";
import { draftStore, isTouched } from "#web/features/diary/drafts/drafts.ts";
import { toFields } from "#web/features/diary/form/fields.ts";
import { firstOutbox } from "#web/features/diary/outbox/first-outbox.ts";
import { lastMember, rememberMember } from "#web/lib/session/last-member.ts";
import { findPrivateKey, forgetPrivate, privateKey } from "#web/lib/storage/private-keys.ts";
import { objectStore, textStore } from "#web/lib/storage/store.ts";
import { subscribe } from "#web/lib/storage/web-storage.ts";

fakeStorage();

const put = (key, value) => localStorage.setItem(key, JSON.stringify(value));
const saved = (key) => JSON.parse(localStorage.getItem(key));
const without = (object, names) =>
  Object.fromEntries(Object.entries(object).filter(([name]) => !names.includes(name)));

function refuseWrites() {
  return vi.spyOn(Object.getPrototypeOf(localStorage), "setItem").mockImplementation(() => {
    throw new DOMException("Full", "QuotaExceededError");
  });
}

describe("a store", () => {
  const defaults = { name: "", size: { cups: 1, grams: 15 }, tags: [], bag: null };
  const storeAt = (key, more = {}) => objectStore({ key, version: 1, defaults, ...more });

  test("fills in what is missing or of another type, at any depth", () => {
    put("gaps", { version: 1, name: "V60", size: { cups: "two" }, tags: {} });
    expect(storeAt("gaps").read()).toEqual({ ...defaults, name: "V60" });
  });

  test("keeps the fields that it does not know", () => {
    put("unknown", { version: 1, size: { ice: 80 }, grinder: "C40" });
    const store = storeAt("unknown");
    store.write({ ...store.read(), name: "Iced" });
    expect(saved("unknown")).toMatchObject({ name: "Iced", size: { ice: 80 }, grinder: "C40" });
  });

  test("migrates through every later version", () => {
    const migrations = {
      1: ({ label }) => ({ title: label }),
      2: ({ title }) => ({ name: title }),
    };
    const store = storeAt("old", { version: 3, migrations });
    put("old", { version: 1, label: "Moka" });
    expect(store.read()).toEqual({ ...defaults, name: "Moka" });
    store.write(store.read());
    expect(saved("old")).toEqual({ ...defaults, version: 3, name: "Moka" });
  });

  test("neither reads nor overwrites a later version, and works from memory", () => {
    const later = { version: 2, name: { en: "Siphon" } };
    put("later", later);
    const store = storeAt("later");
    expect(store.read()).toBeNull();
    for (const value of [{ ...defaults, name: "a" }, { ...defaults, name: "b" }, null]) {
      store.write(value);
      expect(store.read()).toEqual(value);
      expect(saved("later")).toEqual(later);
    }
  });

  test("works from memory while storage is full, and saves once there is room", () => {
    const store = storeAt("full");
    const refusal = refuseWrites();
    store.write(defaults);
    refusal.mockRestore();
    expect([store.read(), saved("full")]).toEqual([defaults, null]);
    store.write({ ...defaults, name: "Chemex" });
    expect(saved("full").name).toBe("Chemex");
  });

  test("gives the same object until another tab changes it", () => {
    put("shared", { name: "first" });
    expect(storeAt("shared").read()).toBe(storeAt("shared").read());
    put("shared", { name: "second" });
    expect(storeAt("shared").read().name).toBe("second");
  });

  test("tells its listeners of a write here or in another tab", () => {
    const tab = new EventTarget();
    vi.stubGlobal("addEventListener", tab.addEventListener.bind(tab));
    vi.stubGlobal("removeEventListener", tab.removeEventListener.bind(tab));
    const listener = vi.fn();
    const unsubscribe = subscribe(listener);
    const writeInBothTabs = () => {
      textStore("sound").write("off");
      tab.dispatchEvent(new Event("storage"));
    };
    writeInBothTabs();
    unsubscribe();
    writeInBothTabs();
    expect(listener).toHaveBeenCalledTimes(2);
  });

  test("forgets one member's keys, those in memory too", () => {
    textStore(privateKey("ann", "saved")).write("secret");
    textStore(privateKey("bob", "kept")).write("his");
    const refusal = refuseWrites();
    textStore(privateKey("ann", "unsaved")).write("secret");
    refusal.mockRestore();
    forgetPrivate((memberId) => memberId === "ann");
    expect(["saved", "unsaved", "kept"].map(findPrivateKey)).toEqual([
      undefined,
      undefined,
      privateKey("bob", "kept"),
    ]);
  });
});

describe("stored drafts", () => {
  const DRAFTS = privateKey("ann", "diary-drafts");
  const OUTBOX = privateKey("ann", "diary-outbox");
  const blank = toFields({}, "en", "celsius");
  const draft = { key: "1", entryId: null, initial: blank, fields: { ...blank, title: "珈琲" } };
  const store = draftStore("ann");

  test("are read back, and leave no key behind", () => {
    store.write([draft]);
    expect(store.read()).toEqual([draft]);
    store.write([]);
    expect(localStorage.getItem(DRAFTS)).toBeNull();
  });

  test.each([null, "{", "null", JSON.stringify({ version: 0, drafts: [draft] })])(
    "that cannot be read are passed over (%#)",
    (text) => {
      if (text) localStorage.setItem(DRAFTS, text);
      expect(store.read()).toEqual([]);
    },
  );

  test("lose nothing else when any of their fields are dropped", () => {
    const like = (value) => {
      if (value === null) return fc.constantFrom(null, 4, { id: "1", name: "Kissa" });
      return Array.isArray(value) ? fc.array(fc.string()) : fc.string();
    };
    const fields = fc.record(
      Object.fromEntries(Object.entries(blank).map(([name, value]) => [name, like(value)])),
    );
    const someOf = (object) => fc.subarray(Object.keys(object));
    const partial = fc.tuple(fields, someOf(blank)).map(([all, names]) => without(all, names));
    const damaged = fc
      .tuple(
        fc.record({
          key: fc.uuid(),
          entryId: fc.option(fc.uuid()),
          initial: partial,
          fields: partial,
        }),
        someOf(draft),
      )
      .map(([all, names]) => without(all, names));

    const survives = fc.property(damaged, (stored) => {
      put(DRAFTS, { version: 1, drafts: [stored, draft] });
      put(OUTBOX, { version: 1, entries: [{ draft: stored }] });
      const whole = {
        key: stored.key ?? expect.stringMatching(/./),
        entryId: stored.entryId ?? null,
        initial: { ...blank, ...stored.initial },
        fields: { ...blank, ...stored.initial, ...stored.fields },
      };
      expect(store.read()).toEqual([whole, draft]);
      expect(firstOutbox("ann").read()).toEqual([
        { draft: whole, locale: "en", writtenAt: expect.any(String), photoKeys: [] },
      ]);
    });
    fc.assert(survives, { seed: 11, numRuns: 300 });
  });

  test("do not count a field that was filled in as a change", () => {
    const initial = { ...blank, notes: "Kept", rating: 4 };
    const fields = without(initial, ["title", "notes", "rating"]);
    put(DRAFTS, { version: 1, drafts: [{ key: "1", entryId: "e", initial, fields }] });
    expect(store.read().map(isTouched)).toEqual([false]);
  });

  test("outlive a damaged neighbour", () => {
    put(DRAFTS, { version: 1, drafts: [null, draft, "draft", []] });
    put(OUTBOX, { version: 1, entries: [{ draft: null }, 7, { draft }] });
    expect(store.read()).toEqual([draft]);
    expect(firstOutbox("ann").read()).toMatchObject([{ draft }]);
  });

  test("keep what a later release added in them and beside them", () => {
    const later = { ...draft, revision: 3, fields: { ...draft.fields, tds: "1.38" } };
    put(DRAFTS, { version: 1, drafts: [later], deletions: ["e"] });
    store.write([...store.read(), draft]);
    expect(saved(DRAFTS)).toEqual({ version: 1, drafts: [later, draft], deletions: ["e"] });
    store.write([]);
    expect(saved(DRAFTS)).toEqual({ version: 1, drafts: [], deletions: ["e"] });
  });
});

test("the last member is remembered with a later release's fields, until nobody is signed in", () => {
  const member = { id: "ann", email: "ann@example.com", fullName: null, timezone: "Asia/Tokyo" };
  put(privateKey("ann", "member"), { version: 1, member: { id: "ann", handle: "ann" } });
  rememberMember(member);
  expect(lastMember()).toMatchObject({ ...member, isAdmin: false, handle: "ann" });
  rememberMember(null);
  expect([lastMember(), Object.keys(localStorage)]).toEqual([null, []]);
});
