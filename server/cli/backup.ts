import { resolve } from "node:path";
import { Command } from "commander";
import { INCOMPLETE_SUFFIX } from "#server/modules/operations/backup/manifest.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import { runTask } from "./run-task.ts";
import { readExistingSiteConfig } from "./storage.ts";

export function backupCommand(): Command {
  return new Command("backup")
    .description("write the database and the photos to one file")
    .argument("<file>", "the file to write")
    .action(backUp);
}

async function backUp(file: string): Promise<void> {
  // The backup of an empty site would replace a good one.
  const config = readExistingSiteConfig();
  const { rows, files, lostPhotos, place } = await runTask(config, "backUp", {
    path: resolve(file),
  });
  if (lostPhotos > 0) {
    throw new OperatorError(
      `Wrote ${file}${INCOMPLETE_SUFFIX} instead: it lacks ${lostPhotos} photos, whose files are not in ${place}. Are DATA_DIR and S3_URL the server's?`,
    );
  }
  console.log(`Wrote ${rows} rows and ${files} photo files to ${file}.`);
}
