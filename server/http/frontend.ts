import { readdir, readFile } from "node:fs/promises";
import { relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance } from "fastify";
import type { Manifest } from "vite";
import type { Build, PageAssets, Renderer } from "#server/domain/site/frontend.ts";
import { SERVICE_WORKER_PATH } from "#server/domain/site/offline.ts";
import { projectFile } from "#server/platform/project-files.ts";

/** The web app as the server sees it: built, or served by Vite during development. */
export interface Frontend {
  readonly renderer: () => Promise<Renderer>;
  readonly assetsFor: (...sourceFiles: (string | undefined)[]) => PageAssets;
  /** During development there is none, and nothing is kept for use offline. */
  readonly build?: Build;
  /** Vite injects inline scripts, which no Content-Security-Policy of ours allows. */
  readonly isDevelopment: boolean;
}

/** Adds the routes of the web app's files to the server. */
export type LoadFrontend = (http: FastifyInstance) => Promise<Frontend>;

const CLIENT_ENTRY = "app/entry-client.ts";

export const builtFrontend: LoadFrontend = async (http) => {
  await http.register(fastifyStatic, {
    root: projectFile("dist/client"),
    wildcard: false,
    index: false,
    globIgnore: ["**/*.br"],
    preCompressed: true,
    cacheControl: false,
    setHeaders(response, path) {
      response.setHeader("cache-control", `public, ${lifetimeOf(addressOf(path))}`);
    },
  });

  const entry = pathToFileURL(projectFile("dist/ssr/entry-server.js")).href;
  const { renderer } = (await import(/* @vite-ignore */ entry)) as { renderer: Renderer };
  const manifest = JSON.parse(
    await readFile(projectFile("dist/client/.vite/manifest.json"), "utf8"),
  ) as Manifest;

  return {
    renderer: () => Promise.resolve(renderer),
    assetsFor: (...sourceFiles) => assetsIn(manifest, sourceFiles),
    build: await buildOf(manifest),
    isDevelopment: false,
  };
};

function addressOf(file: string): string {
  return `/${relative(projectFile("dist/client"), file).replaceAll(sep, "/")}`;
}

function lifetimeOf(address: string): string {
  if (address.startsWith(SERVICE_WORKER_PATH)) return "no-cache";
  // Files in assets/ have their content's hash in their name.
  return address.startsWith("/assets/") ? "max-age=31536000, immutable" : "max-age=86400";
}

async function buildOf(manifest: Manifest): Promise<Build> {
  const files = await readdir(projectFile("dist/client"), { recursive: true });
  const drawings = files.filter((file) => file.endsWith(".svg")).sort();
  const lazy = Object.values(manifest).flatMap((chunk) => chunk.dynamicImports ?? []);
  return {
    lazyScripts: Object.fromEntries(lazy.map((name) => [name, `/${manifest[name]?.file ?? ""}`])),
    drawings: drawings.map((file) => addressOf(projectFile(`dist/client/${file}`))),
  };
}

/** The entry, the app and the page with all that they import, so the browser can fetch them side by side. */
function assetsIn(manifest: Manifest, sourceFiles: (string | undefined)[]): PageAssets {
  const app = manifest[CLIENT_ENTRY]?.dynamicImports ?? [];
  const names = new Set([
    CLIENT_ENTRY,
    ...app,
    ...sourceFiles.filter((file) => file !== undefined),
  ]);
  for (const name of names) manifest[name]?.imports?.forEach((imported) => names.add(imported));
  const chunks = [...names].flatMap((name) => manifest[name] ?? []);
  return {
    entry: `/${manifest[CLIENT_ENTRY]?.file ?? ""}`,
    modules: chunks.map((chunk) => `/${chunk.file}`),
    styles: chunks.flatMap((chunk) => chunk.css ?? []).map((file) => `/${file}`),
  };
}
