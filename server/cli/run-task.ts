import type { Config } from "#server/platform/config.ts";
import { askServer } from "#server/platform/control-socket.ts";
import { createLog } from "#server/platform/log.ts";
import type { Storage } from "#server/platform/platform.ts";
import { reachStorage } from "./storage.ts";
import { performTask, type TaskInput, type TaskName, type TaskOutput } from "./tasks.ts";

/** Runs a task wherever the database is: in the running server, or else here. */
export async function runTask<Name extends TaskName>(
  config: Config,
  name: Name,
  input: TaskInput<Name>,
): Promise<TaskOutput<Name>> {
  const reached = await reachStorage(config);
  const output =
    "server" in reached
      ? await askServer(reached.server, name, input)
      : await runHere(config, reached.storage, name, input);
  return output as TaskOutput<Name>;
}

async function runHere(
  config: Config,
  storage: Storage,
  name: TaskName,
  input: unknown,
): Promise<unknown> {
  const { openApplication } = await import("#server/app/application.ts");
  // A command prints its own result, so the log shows only what went wrong.
  const log = await createLog(
    config.logLevel === "info" ? { ...config, logLevel: "warn" } : config,
  );
  const { platform, services } = await openApplication(config, log, storage);
  try {
    return await performTask(services, name, input);
  } finally {
    await platform.close();
  }
}
