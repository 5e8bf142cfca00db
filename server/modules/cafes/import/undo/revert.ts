/** Takes back what an import did to a shop, and leaves whatever has happened to the shop since. */
import { isDeepStrictEqual } from "node:util";
import { byPath, editedPaths, saidWith, withEdits } from "#server/modules/cafes/records/edits.ts";
import { sourcesByPath, withSources } from "#server/modules/cafes/records/sources.ts";
import type { StoredLink, StoredShop } from "#server/modules/cafes/records/store.ts";
import type { Snapshot, Step } from "./steps.ts";

/** Null if the import added the shop, and no admin or other import has touched it since. */
export function revert(now: Snapshot, { before, after }: Step): Snapshot | null {
  const isUntouched =
    isDeepStrictEqual(now.shop, after.shop) && isDeepStrictEqual(linksById(now), linksById(after));
  if (isUntouched) return before;
  if (!before) return now;

  const [was, became] = [linksById(before), linksById(after)];
  return {
    shop: revertShop(now.shop, before.shop, after.shop),
    links: now.links.flatMap(
      (link) => revertLink(link, was.get(link.sourceId), became.get(link.sourceId)) ?? [],
    ),
  };
}

function revertShop(now: StoredShop, before: StoredShop, after: StoredShop): StoredShop {
  const [was, became, is] = [factsOf(before), factsOf(after), factsOf(now)];
  const paths = [...new Set([...was.keys(), ...became.keys()])].filter(
    (path) =>
      !now.edited.includes(path) &&
      !isDeepStrictEqual(was.get(path), became.get(path)) &&
      isDeepStrictEqual(is.get(path), became.get(path)),
  );
  const sources = new Map([
    ...[...sourcesByPath(now)].filter(([path]) => !paths.includes(path)),
    ...[...sourcesByPath(before)].filter(([path]) => paths.includes(path)),
  ]);
  const hasItsSource = now.source === after.source && now.sourceDate === after.sourceDate;
  const { source, sourceDate } = hasItsSource ? before : now;
  const { writtenHours } = paths.includes("openingHours") ? before : now;
  const values = withEdits(now.values, before.values, paths);
  return withSources({ ...now, values, writtenHours, source, sourceDate }, sources);
}

/** Each value with its source, since a value that a later source has confirmed is that source's now. */
function factsOf(shop: StoredShop): Map<string, unknown[]> {
  const sources = sourcesByPath(shop);
  return new Map(
    [...byPath(shop.values)].map(([path, value]) => [
      path,
      [value, sources.get(path), path === "openingHours" && shop.writtenHours],
    ]),
  );
}

function revertLink(
  now: StoredLink,
  before?: StoredLink,
  after?: StoredLink,
): StoredLink | undefined {
  if (!after || isDeepStrictEqual(before, after)) return now;
  if (isDeepStrictEqual(now, after)) return before;
  const was = before?.lastSeen ?? {};
  const changedSince = editedPaths(after.lastSeen, now.lastSeen);
  const paths = editedPaths(was, after.lastSeen).filter((path) => !changedSince.includes(path));
  return { ...now, lastSeen: saidWith(now.lastSeen, was, paths) };
}

function linksById({ links }: Snapshot): Map<string, StoredLink> {
  return new Map(links.map((link) => [link.sourceId, link]));
}
