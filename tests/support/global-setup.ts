/** Prepares the migrated databases that storage.ts copies, and removes what a run leaves behind. */
import { hash, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import manifest from "#package.json" with { type: "json" };
import { readMigrations } from "#server/platform/database/migrations.ts";
import { projectFile } from "#server/platform/project-files.ts";
import { startServer } from "./beanbelt.ts";
import { POSTGRES_URL, postgresSql, postgresUrl, temporaryFolder } from "./storage.ts";

export default async function setUp() {
  const folder = temporaryFolder();
  process.env.TEST_FOLDER = folder;
  process.env.TEST_DATA_TEMPLATE = await embeddedTemplate();
  if (POSTGRES_URL) process.env.TEST_DATABASE_TEMPLATE = await postgresTemplate(folder);

  return async () => {
    if (POSTGRES_URL) await dropDatabases(process.env.TEST_DATABASE_TEMPLATE);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };
}

/** A server migrates its database as it starts. */
async function migrate(env: Record<string, string>) {
  await (await startServer(env)).stop();
}

/** Creating one takes many seconds, so it is kept until the migrations or PGlite change. */
async function embeddedTemplate() {
  const inputs = [readMigrations(), manifest.dependencies["@electric-sql/pglite"]];
  const parent = projectFile("dist/test-template");
  const template = join(parent, hash("sha256", JSON.stringify(inputs)).slice(0, 16));
  if (!existsSync(template)) {
    rmSync(parent, { recursive: true, force: true });
    mkdirSync(parent);
    await migrate({ DATA_DIR: `${template}.new` });
    renameSync(`${template}.new`, template);
  }
  return template;
}

async function postgresTemplate(folder: string) {
  const name = `beanbelt_${randomUUID().slice(0, 8)}`;
  await postgresSql(`CREATE DATABASE ${name}`);
  await migrate({ DATABASE_URL: postgresUrl(name), DATA_DIR: join(folder, "template") });
  return name;
}

/** The template and its copies, whose names begin with its own. */
async function dropDatabases(template: string) {
  const query = "SELECT datname FROM pg_database WHERE starts_with(datname, $1)";
  for (const { datname } of await postgresSql(query, [template])) {
    await postgresSql(`DROP DATABASE ${datname} WITH (FORCE)`);
  }
}
