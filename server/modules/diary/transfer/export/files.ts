import type { Member } from "#server/modules/access/caller.ts";
import type { PhotoService } from "#server/modules/photos/service.ts";
import type { Db } from "#server/platform/database/connection.ts";
import type { ArchiveFile } from "#server/platform/zip-writer.ts";
import { csvText } from "./csv.ts";
import {
  CSV_FILE,
  FORMAT_NAME,
  FORMAT_VERSION,
  JSON_FILE,
} from "#server/modules/diary/transfer/format.ts";
import { bagBatches, entryBatches, type ExportedEntry } from "./records.ts";
import { settingsOf } from "#server/modules/diary/entries/settings.ts";

/** The files of an export. Each one's content must be read to its end before the next is asked for. */
export async function* diaryFiles(
  db: Db,
  photos: PhotoService,
  member: Member,
): AsyncGenerator<ArchiveFile> {
  const settings = await settingsOf(db, member);
  const batches = (): AsyncGenerator<ExportedEntry[]> => entryBatches(db, member, settings.locale);
  const named: ExportedEntry["photos"][number][] = [];

  async function* jsonText(): AsyncGenerator<string> {
    const heading = { format: FORMAT_NAME, version: FORMAT_VERSION, exportedAt: new Date() };
    const opening = JSON.stringify({ ...heading, timezone: settings.timezone }).slice(0, -1);
    yield `${opening},\n"bags":[`;
    let separator = "";
    for await (const bags of bagBatches(db, member)) {
      yield separator + lines(bags);
      separator = ",";
    }
    yield '\n],\n"entries":[';
    separator = "";
    for await (const batch of batches()) {
      named.push(...batch.flatMap((entry) => entry.photos));
      yield separator + lines(batch.map(({ record }) => record));
      separator = ",";
    }
    yield "\n]}\n";
  }

  yield { path: JSON_FILE, content: jsonText() };
  yield { path: CSV_FILE, content: csvText(batches(), settings) };
  for (const { id, path } of named) {
    const content = await photos.read(member, id, "full");
    if (content) yield { path, content };
  }
}

function lines(records: readonly object[]): string {
  return records.map((record) => `\n${JSON.stringify(record)}`).join(",");
}
