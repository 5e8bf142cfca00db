import closeWithGrace from "close-with-grace";
import { openApplication } from "#server/app/application.ts";
import { builtFrontend, type LoadFrontend } from "#server/http/frontend.ts";
import { startHttpServer } from "#server/http/server.ts";
import { scheduleUpkeep } from "#server/modules/operations/upkeep/schedule.ts";
import { readConfig } from "#server/platform/config.ts";
import { listenForCommands } from "#server/platform/control-socket.ts";
import { keepHeapSmall, shrinkHeapWhenIdle } from "#server/platform/memory.ts";
import { createLog } from "#server/platform/log.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import { reachStorage } from "./storage.ts";
import { performTask } from "./tasks.ts";

const SHUTDOWN_MILLISECONDS = 15_000;

export async function serve(loadFrontend: LoadFrontend = builtFrontend): Promise<void> {
  const config = readConfig();
  const log = await createLog(config);

  const reached = await reachStorage(config);
  if ("server" in reached) {
    reached.server.destroy();
    throw new OperatorError(`Another Beanbelt server is already using ${config.dataDir}.`);
  }

  const application = await openApplication(config, log, reached.storage);
  /** Undone in reverse order. */
  const started = [application.platform.close];
  async function stop(): Promise<void> {
    for (const close of started.toReversed()) await close();
  }

  try {
    await application.platform.events.check();
    await application.platform.files.check?.();
    const http = await startHttpServer(application, loadFrontend);
    started.push(http.close);
    if (!config.databaseUrl) {
      const perform = performTask.bind(undefined, application.services);
      started.push(await listenForCommands(config.dataDir, perform));
    }
    scheduleUpkeep(application.platform, application.services);
    started.push(application.platform.jobs.start());
    closeWithGrace({ delay: SHUTDOWN_MILLISECONDS, logger: log }, async ({ signal, err }) => {
      if (err) log.error({ err }, "stopping after an unexpected error");
      else log.info({ signal }, "stopping");
      await stop();
    });
    keepHeapSmall();
    shrinkHeapWhenIdle();
    console.log(`Beanbelt is ready at ${http.address}`);
  } catch (error) {
    await stop();
    throw error;
  }
}
