/** Writes schema.graphql from the code-first schema. With --check, only compares. */
import { readFileSync, writeFileSync } from "node:fs";
import { printSchema } from "graphql";
import { schema } from "#server/app/schema.ts";
import { projectFile } from "#server/platform/project-files.ts";

const file = projectFile("schema.graphql");
const printed = `${printSchema(schema)}\n`;

if (!process.argv.includes("--check")) {
  writeFileSync(file, printed);
} else if (readFileSync(file, "utf8") !== printed) {
  console.error("schema.graphql is out of date. Run `npm run generate`.");
  process.exitCode = 1;
}
