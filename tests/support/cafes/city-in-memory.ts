import { planImport } from "#server/modules/cafes/import/plan.ts";
import { planUndo } from "#server/modules/cafes/import/undo/plan.ts";
import { stepsOf } from "#server/modules/cafes/import/undo/steps.ts";

const DEGREES_A_METER = 1 / 111_195;

export function listing(name, metersNorth = 0, more = {}) {
  const coordinates = { longitude: 2.35, latitude: 48.86 + metersNorth * DEGREES_A_METER };
  return { row: 1, source: "IMPORT", name: { local: name }, coordinates, ...more };
}

export const osm = (id, name, meters = 0, more = {}) =>
  listing(name, meters, { source: "OPENSTREETMAP", sourceId: `osm:node/${id}`, ...more });
export const starter = (name, more = {}) =>
  listing(name, 0, { source: "STARTER", sourceId: "starter:x/y", ...more });

/** A city that takes imports, and undoes them, in memory. Its first day is 2026-01-01. */
export function cityWith(...first) {
  const [shops, links] = [new Map(), new Map()];
  /** Each import's steps by shop. */
  const history = [];
  const stored = () => ({ shops: [...shops.values()], links: [...links.values()] });

  function write(writes) {
    for (const shop of writes.shops) shops.set(shop.id, shop);
    for (const link of writes.links) links.set(link.sourceId, link);
  }

  function run(listings, isComplete = false) {
    const { writes, tally, ...findings } = planImport(listings, stored(), {
      today: city.today,
      isComplete,
    });
    const importId = history.length;
    history.push(new Map(stepsOf(importId, stored(), writes).map((step) => [step.shopId, step])));
    write(writes);
    return { ...tally, ...findings, importId };
  }

  function undo(importId) {
    const [steps, ...later] = history.slice(importId).map((byShop) => [...byShop.values()]);
    const plan = planUndo(steps, later.flat(), stored());
    write(plan.writes);
    for (const id of plan.untouchedIds) shops.delete(id);
    for (const { sourceId, shopId } of links.values()) {
      if (plan.droppedLinkIds.includes(sourceId) || !shops.has(shopId)) links.delete(sourceId);
    }
    for (const step of plan.rebased) history[step.importId].set(step.shopId, step);
    history[importId].clear();
  }

  const city = { today: "2026-01-01", run, undo, stored, shops: () => [...shops.values()] };
  run(first);
  return city;
}
