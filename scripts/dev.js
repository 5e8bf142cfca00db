/** Restarts the server when its source changes, while Vite reloads the web app in place. */
import { binOf, run } from "./processes.js";
import { setUpTools } from "./setup.js";

await setUpTools();
run(process.execPath, [binOf("tsx"), "watch", "--clear-screen=false", "scripts/dev-server.ts"]);
