import { afterEach, beforeEach, vi } from "vitest";

/** As in a browser, the items are the object's own properties. */
class FakeStorage {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, text) {
    this[key] = text;
  }

  removeItem(key) {
    Reflect.deleteProperty(this, key);
  }
}

/** Gives each unit test of the file an empty `localStorage` and `sessionStorage`. */
export function fakeStorage() {
  beforeEach(() => {
    vi.stubGlobal("localStorage", new FakeStorage());
    vi.stubGlobal("sessionStorage", new FakeStorage());
  });
  afterEach(() => {
    vi.unstubAllGlobals();
  });
}
