import { Command } from "commander";
import { runTask } from "./run-task.ts";
import { readExistingSiteConfig } from "./storage.ts";

export function adminCommand(): Command {
  const admin = new Command("admin").description("choose who may use /admin");
  admin
    .command("grant")
    .description("make a member an admin")
    .argument("<email>", "the address with which they signed up")
    .action(grant);
  admin
    .command("revoke")
    .description("make an admin an ordinary member")
    .argument("<email>", "the address with which they signed up")
    .action(revoke);
  return admin;
}

async function grant(email: string): Promise<void> {
  const changed = await runTask(readExistingSiteConfig(), "setAdmin", { email, isAdmin: true });
  console.log(`${email} ${changed ? "is now" : "was already"} an admin.`);
}

async function revoke(email: string): Promise<void> {
  const changed = await runTask(readExistingSiteConfig(), "setAdmin", { email, isAdmin: false });
  console.log(`${email} ${changed ? "is no longer" : "was not"} an admin.`);
  if (changed && (await runTask(readExistingSiteConfig(), "countAdmins", {})) === 0) {
    console.error("The site now has no admin. Name one with: beanbelt admin grant EMAIL");
  }
}
