import type { Member } from "#server/modules/access/caller.ts";
import type { PhotoService } from "#server/modules/photos/service.ts";
import type { Db } from "#server/platform/database/connection.ts";
import type { ArchiveFile } from "#server/platform/formats/zip-writer.ts";
import { csvText } from "./csv.ts";
import {
  CSV_FILE,
  FORMAT_NAME,
  FORMAT_VERSION,
  JSON_FILE,
  type ListName,
  LISTS,
} from "#server/modules/diary/transfer/format.ts";
import { bagBatches, entryBatches, type Exported, gearBatches, recipeBatches } from "./records.ts";
import { settingsOf } from "#server/modules/diary/entries/settings.ts";

/** The files of an export. Each one's content must be read to its end before the next is asked for. */
export async function* diaryFiles(
  db: Db,
  photos: PhotoService,
  member: Member,
): AsyncGenerator<ArchiveFile> {
  const settings = await settingsOf(db, member);
  const lists: Record<ListName, AsyncIterable<Exported[]>> = {
    gear: gearBatches(db, member),
    recipes: recipeBatches(db, member),
    bags: bagBatches(db, member),
    entries: entryBatches(db, member, settings.locale),
  };
  const named: NonNullable<Exported["photos"]>[number][] = [];

  async function* jsonText(): AsyncGenerator<string> {
    const heading = { format: FORMAT_NAME, version: FORMAT_VERSION, exportedAt: new Date() };
    yield JSON.stringify({ ...heading, timezone: settings.timezone }).slice(0, -1);
    for (const list of LISTS) {
      yield `,\n"${list}":[`;
      let separator = "";
      for await (const batch of lists[list]) {
        named.push(...batch.flatMap(({ photos = [] }) => photos));
        yield separator + batch.map(({ record }) => `\n${JSON.stringify(record)}`).join(",");
        separator = ",";
      }
      yield "\n]";
    }
    yield "}\n";
  }

  yield { path: JSON_FILE, content: jsonText() };
  yield { path: CSV_FILE, content: csvText(entryBatches(db, member, settings.locale), settings) };
  for (const { id, path } of named) {
    const content = await photos.read(member, id, "full");
    if (content) yield { path, content };
  }
}
