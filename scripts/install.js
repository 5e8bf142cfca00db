import { setUpTools } from "./setup.js";

await setUpTools();
