/**
 * The steps between a fresh clone and a running product. This is plain JavaScript because it runs
 * before anything is installed.
 */
import { delimiter, join } from "node:path";
import { installEverything } from "./packages.js";
import { binOf, root, run, runAside } from "./processes.js";
import { step } from "./step.js";

/** Every tool, and the generated code that the source imports. */
export async function setUpTools() {
  installEverything();
  await Promise.all([compileCourse(), generateDatabaseClient()]);
}

export async function build() {
  await Promise.all([buildServer(), buildWeb()]);
}

export async function buildServer() {
  await compileCourse();
  const inputs = ["package.json", "package-lock.json", "server"];
  await step("Building the server", inputs, "dist/server", () => vite("server/vite.config.ts"));
}

function buildWeb() {
  const inputs = ["package-lock.json", "web", "server/domain"];
  return step("Building the web app", inputs, "dist/ssr", () => vite("web/vite.config.ts"));
}

function compileCourse() {
  const inputs = ["package-lock.json", "scripts/course", "server/content/course", "server/domain"];
  return step("Compiling the course", inputs, "server/content/generated", () =>
    runAside(process.execPath, [binOf("tsx"), "scripts/course.ts"]),
  );
}

/** The part of it that runs is committed, so a build does not need this. */
function generateDatabaseClient() {
  const inputs = ["package-lock.json", "prisma/schema.prisma"];
  const output = "server/platform/database/generated";
  return step("Generating the database client", inputs, output, () => {
    run(process.execPath, [binOf("prisma"), "generate", "--config", "prisma/prisma.config.ts"], {
      stdio: "pipe",
      // Generating uses no engine, but the CLI downloads one unless it is shown some executable.
      env: {
        ...process.env,
        PATH: [join(root, "node_modules/.bin"), process.env.PATH].join(delimiter),
        PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
        CHECKPOINT_DISABLE: "1",
      },
    });
  });
}

/** @param {string} config */
function vite(config) {
  const args = [binOf("vite"), "build", "--config", config, "--logLevel", "warn"];
  return runAside(process.execPath, args, { env: { ...process.env, NODE_ENV: "production" } });
}
