import { Command } from "commander";
import { runTask } from "./run-task.ts";
import { readExistingSiteConfig } from "./storage.ts";

export function moderatorCommand(): Command {
  const moderator = new Command("moderator").description("choose who else may handle reports");
  moderator
    .command("grant")
    .description("make a member a moderator")
    .argument("<email>", "the address with which they signed up")
    .action(grant);
  moderator
    .command("revoke")
    .description("make a moderator an ordinary member")
    .argument("<email>", "the address with which they signed up")
    .action(revoke);
  return moderator;
}

async function grant(email: string): Promise<void> {
  const changed = await runTask(readExistingSiteConfig(), "setModerator", {
    email,
    isGranted: true,
  });
  console.log(`${email} ${changed ? "is now" : "was already"} a moderator.`);
}

async function revoke(email: string): Promise<void> {
  const changed = await runTask(readExistingSiteConfig(), "setModerator", {
    email,
    isGranted: false,
  });
  console.log(`${email} ${changed ? "is no longer" : "was not"} a moderator.`);
}
