/** A shop's values, grouped by where they come from. */
import { pathOf } from "#server/domain/cafes/answers.ts";
import { utcDay } from "#server/domain/days.ts";
import { editedPaths } from "#server/modules/cafes/records/edits.ts";
import { sourcesByPath, type ValueSource } from "#server/modules/cafes/records/sources.ts";
import type { Shop } from "./shop.ts";

interface Attribution {
  readonly source: ValueSource["source"] | "ANSWERS";
  /** YYYY-MM-DD. Null for an admin's edit whose day was not recorded. */
  readonly date: string | null;
}

export interface SourcedValues extends Attribution {
  readonly paths: string[];
}

/** Of the values as readers see them. */
export function sourcesOf(shop: Shop): SourcedValues[] {
  const sources = attributionsOf(shop);
  for (const path of editedPaths(shop.stated, shop.own)) {
    // Answers are in the order of their counts, so the first is the one that stands.
    const answer = shop.answers.find(({ question }) => pathOf(question) === path);
    if (answer) sources.set(path, { source: "ANSWERS", date: utcDay(answer.lastAnsweredAt) });
  }
  return grouped(sources);
}

/** Of the values as they are stored, without members' answers. */
export function statedSourcesOf(shop: Shop): SourcedValues[] {
  return grouped(attributionsOf(shop));
}

function attributionsOf({
  stated,
  source,
  sourceDate,
  ownSources,
  edited,
}: Shop): Map<string, Attribution> {
  const stored = { values: stated, source, sourceDate: utcDay(sourceDate), ownSources, edited };
  const sources: Map<string, Attribution> = sourcesByPath(stored);
  for (const path of edited) {
    if (sources.get(path)?.source !== "ADMIN") sources.set(path, { source: "ADMIN", date: null });
  }
  return sources;
}

/** The newest first. */
function grouped(sources: ReadonlyMap<string, Attribution>): SourcedValues[] {
  const groups = new Map<string, SourcedValues>();
  for (const [path, { source, date }] of sources) {
    const key = `${source} ${date ?? ""}`;
    const group = groups.get(key) ?? { source, date, paths: [] };
    groups.set(key, group);
    group.paths.push(path);
  }
  return [...groups.values()].sort((one, other) =>
    (other.date ?? "").localeCompare(one.date ?? ""),
  );
}
