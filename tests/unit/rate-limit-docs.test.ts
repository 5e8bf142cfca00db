import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { API_REQUESTS, RATE_RULES } from "#server/platform/rate-limits/rules.ts";
import { projectFile } from "#server/platform/project-files.ts";

const PERIODS = { 60: "a minute", 900: "in 15 minutes", 3600: "an hour", 86_400: "a day" };

test("the manual's table has every rate limit, as the server applies it", () => {
  const rows = readFileSync(projectFile("docs/operators/rate-limits.md"), "utf8")
    .split("\n")
    .filter((line) => line.startsWith("|"))
    .slice(2);
  const documented = rows.map((row) => {
    const [, , limit, by, name] = row.split("|").map((cell) => cell.trim());
    return { name, limit, by: by.toLowerCase() };
  });

  const applied = Object.entries({ requests: API_REQUESTS, ...RATE_RULES }).map(([name, rule]) => ({
    name: `\`${name}\``,
    limit: `${rule.times.toLocaleString("en")} ${PERIODS[rule.perSeconds]}`,
    by: rule.by,
  }));
  expect(documented).toEqual(applied);
});
