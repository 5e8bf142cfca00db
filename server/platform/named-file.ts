import { type Stats, statSync } from "node:fs";
import { OperatorError } from "./operator-error.ts";

/** For a file that the operator has named, and that is about to be read. */
export function requireFile(path: string): Stats {
  const file = statSync(path, { throwIfNoEntry: false });
  if (!file) throw new OperatorError(`There is no file at ${path}.`);
  if (!file.isFile()) throw new OperatorError(`${path} is not a file.`);
  return file;
}
