import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { brotliCompress, constants } from "node:zlib";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";
import oldestBrowsers from "./oldest-browsers.json" with { type: "json" };

/** The best compression takes seconds for a map engine, so large files get a quicker one. */
const LARGE_BYTES = 700_000;

/** Components and rules that the guides share. A group takes in all that its modules import, so what needs Apollo or a large table stays apart. */
const SMALL_SHARED =
  /(web\/ui\/(?!map\/|diary\/|community\/|quiz\/|.*(dialog|paged-list)).+|web\/content\/[\w-]+|server\/domain\/(?!diary\/|cafes\/|community\/|search-|school\/(course|dictionary)\/).+)\.tsx?$/;

/** Writes a .br beside each built text file, for the server to send as it is. */
function precompress(): Plugin {
  return {
    name: "precompress",
    applyToEnvironment: (environment) => environment.name === "client",
    async writeBundle({ dir = "" }) {
      const names = await readdir(dir, { recursive: true });
      const texts = names.filter((name) => /\.(js|css|geojson|svg)$/.test(name));
      await Promise.all(texts.map((name) => writeBrotli(join(dir, name))));
    },
  };
}

async function writeBrotli(file: string): Promise<void> {
  const bytes = await readFile(file);
  const params = { [constants.BROTLI_PARAM_QUALITY]: bytes.length > LARGE_BYTES ? 7 : 11 };
  await writeFile(`${file}.br`, await promisify(brotliCompress)(bytes, { params }));
}

/** Has Chromium compile each script in the background, and not piece by piece while a page hydrates. */
function compileAhead(): Plugin {
  return {
    name: "compile-ahead",
    generateBundle: {
      // The hint must be a file's first line, and Vite puts one of its own before any banner.
      order: "post",
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === "chunk") file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
        }
      },
    },
  };
}

export default defineConfig(({ command }) => ({
  root: fileURLToPath(new URL(".", import.meta.url)),
  cacheDir: "../node_modules/.vite",
  plugins: [react(), compileAhead(), precompress()],
  define: { "globalThis.__DEV__": JSON.stringify(command === "serve") },
  worker: { format: "es" },
  optimizeDeps: { entries: ["app/entry-dev.ts"] },
  builder: {},
  build: {
    // For the server's bundle too, since the boot script is sent to browsers as text from there.
    target: Object.entries(oldestBrowsers).map(([name, version]) => name + version),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
  environments: {
    client: {
      build: {
        outDir: "../dist/client",
        manifest: true,
        license: true,
        chunkSizeWarningLimit: 2000, // The map engines, which load on demand.
        rolldownOptions: {
          input: "app/entry-client.ts",
          // What every page needs compresses better as one file than as thirty.
          output: {
            codeSplitting: {
              groups: [
                { name: "entry", tags: ["$initial"] },
                { name: "app", test: /start-app/ },
                { name: "icons", test: /lucide-react/, minShareCount: 2 },
                { name: "ui", test: SMALL_SHARED, minShareCount: 3 },
              ],
            },
          },
        },
      },
    },
    serviceWorker: {
      consumer: "client",
      build: {
        outDir: "../dist/client",
        emptyOutDir: false,
        copyPublicDir: false,
        rolldownOptions: {
          input: "service-worker/main.ts",
          output: { format: "iife", entryFileNames: "service-worker.js" },
        },
      },
    },
    ssr: {
      // Bundled whole, it loads ten times faster and needs none of the web's packages installed.
      resolve: command === "build" ? { noExternal: true } : {},
      define: command === "build" ? { "process.env.NODE_ENV": '"production"' } : {},
      build: {
        outDir: "../dist/ssr",
        license: true,
        copyPublicDir: false,
        rolldownOptions: { input: "app/entry-server.tsx" },
      },
    },
  },
}));
