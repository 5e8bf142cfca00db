/**
 * The keys by which an import knows what it has imported before. Diaries store them, so a change to
 * how one is made would double the entries of whoever imports the same file again.
 */
import { sha256 } from "#server/platform/sha256.ts";

/** Whether a file's own id can serve as a key. */
export function isKey(id: unknown): id is string {
  return typeof id === "string" && /^[!-~]{1,200}$/u.test(id);
}

/** The key of a record that has no id. The order of its facts, and absent ones, do not count. */
export function contentKey(facts: Readonly<Record<string, unknown>>): string {
  const given = Object.entries(facts)
    .filter(([, value]) => value != null)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  const digest = sha256(JSON.stringify(given), "hex");
  return `content:${digest.slice(0, 32)}`;
}

/** Gives keys by content, numbered so that two records that are alike in one file stay two. */
export function contentKeys(): typeof contentKey {
  const counts = new Map<string, number>();
  return (facts) => {
    const key = contentKey(facts);
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    return `${key}:${count}`;
  };
}
