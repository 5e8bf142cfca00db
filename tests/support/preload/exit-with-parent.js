/** Preloaded into a server: ends it with the test worker that holds its standard input. */
import { isMainThread } from "node:worker_threads";

if (isMainThread) {
  process.stdin.on("close", () => process.kill(process.pid, "SIGKILL"));
  process.stdin.resume().unref();
}
