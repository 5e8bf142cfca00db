/** Runs one benchmark at a scale of data, and prints each figure by its target. */
import { POSTGRES_URL } from "#tests/support/storage.ts";
import type { Finding } from "./support/measure.ts";

const [name, scale] = process.argv.slice(2);
const { run } = await import(`./${name}.bench.ts`);

console.log(`\n${name}, on ${POSTGRES_URL ? "PostgreSQL" : "the embedded database"}`);
for await (const { work, figure, target, isMet } of run(Number(scale)) as AsyncIterable<Finding>) {
  const verdict = target === undefined ? "" : isMet ? "met" : "MISSED";
  console.log(`  ${verdict.padEnd(7)}${work}: ${figure}${target ? `; target ${target}` : ""}`);
}
