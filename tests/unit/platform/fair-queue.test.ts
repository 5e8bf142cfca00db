import fc from "fast-check";
import { expect, test } from "vitest";
import { createFairQueue } from "#server/platform/work/fair-queue.ts";

test("a newcomer goes next, however much another has asked for", async () => {
  const queue = createFairQueue({ total: 1, each: 1 });
  const served = [];
  const ask = (name: string) => queue.run(name, async () => served.push(name));
  await Promise.all([..."aaaabbc"].map(ask));
  expect(served.join("")).toBe("abcabaa");
});

test("all are served, and never more at once than allowed", async () => {
  const places = fc.record({
    total: fc.integer({ min: 1, max: 4 }),
    each: fc.integer({ min: 1, max: 3 }),
  });
  const names = fc.array(fc.constantFrom(..."abcd"), { maxLength: 30 });
  const property = fc.asyncProperty(
    fc.scheduler(),
    places,
    names,
    async (scheduler, limits, asked) => {
      const queue = createFairQueue(limits);
      const running = [];
      const work = async (name) => {
        running.push(name);
        expect(running.length).toBeLessThanOrEqual(limits.total);
        expect(running.filter((other) => other === name).length).toBeLessThanOrEqual(limits.each);
        await scheduler.schedule(Promise.resolve());
        return running.splice(running.indexOf(name), 1)[0];
      };
      const all = Promise.all(asked.map((name) => queue.run(name, () => work(name))));
      expect(await scheduler.waitFor(all)).toEqual(asked);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

test("a wait that is given up, or lasts too long, frees nothing and blocks nobody", async () => {
  const queue = createFairQueue({ total: 1, each: 1, patienceMilliseconds: 1 });
  const release = await queue.acquire("a");
  const leaving = new AbortController();
  const left = queue.acquire("b", leaving.signal);
  leaving.abort(new Error("left"));
  await expect(left).rejects.toThrow("left");
  await expect(queue.acquire("c")).rejects.toMatchObject({ name: "Outage" });

  const next = queue.run("d", async () => "served");
  release();
  expect(await next).toBe("served");
});
