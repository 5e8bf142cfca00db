import { readFileSync } from "node:fs";

/** A small file of a kind that people really have. They are model-written, with invented names. */
export function caseFile(name: string) {
  return readFileSync(new URL(`files/cases/${name}`, import.meta.url));
}
