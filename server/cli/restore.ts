import { resolve } from "node:path";
import { Command } from "commander";
import type { RestoreOptions } from "#server/modules/operations/backup/restore.ts";
import { readConfig } from "#server/platform/config.ts";
import { runTask } from "./run-task.ts";

export function restoreCommand(): Command {
  return new Command("restore")
    .description("check a backup, then load it into this site")
    .argument("<file>", "a file that `backup` wrote")
    .option("--force", "replace the data that the site already has")
    .option("--sign-out", "end every session, access token and mailed link that the backup holds")
    .action(async (file: string, { force = false, signOut = false }: Partial<RestoreOptions>) => {
      const input = { path: resolve(file), force, signOut };
      const { rows, files, createdAt, revived } = await runTask(readConfig(), "restore", input);
      console.log(`Restored ${rows} rows and ${files} photo files, as they were at ${createdAt}.`);
      if (!revived || !Object.values(revived).some(Boolean)) return;
      const { accessTokens, sessions, links } = revived;
      console.log(
        `These work again, even if they were revoked after the backup: access tokens ${accessTokens}, sessions ${sessions}, mailed links ${links}. Passwords are as they were then too. To end all sessions, tokens and links, restore again with --force --sign-out.`,
      );
    });
}
