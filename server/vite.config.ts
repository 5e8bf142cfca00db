import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { PROGRAMS } from "./platform/work/programs.ts";
import manifest from "#package.json" with { type: "json" };

/**
 * Compiles the server's TypeScript. Its `dependencies` stay in node_modules, and any other package
 * is compiled in. Yoga is one: it runs on Node 20 only under our `overrides`, which npm ignores
 * when someone installs Beanbelt.
 */
export default defineConfig({
  root: fileURLToPath(new URL(".", import.meta.url)),
  publicDir: false,
  ssr: { external: Object.keys(manifest.dependencies), noExternal: true },
  build: {
    ssr: true,
    rolldownOptions: { input: { main: "main.ts", ...PROGRAMS } },
    target: "node20",
    outDir: "../dist/server",
    emptyOutDir: true,
    reportCompressedSize: false,
    license: true,
  },
});
