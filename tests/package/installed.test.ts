/**
 * Packs the product, installs it outside the checkout and uses it from an empty folder.
 * TEST_PACKAGE names something else to install, such as a git URL.
 */
import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import manifest from "#package.json" with { type: "json" };
import { SignUpDocument } from "#tests/operations/accounts.generated.ts";
import { ShopHoursDocument } from "#tests/operations/cafes.generated.ts";
import { runCommand, type Server, startServer } from "#tests/support/beanbelt.ts";
import { overpassAnswer, shopsByName } from "#tests/support/cafes/cafes.ts";
import { createClient } from "#tests/support/client.ts";
import { withDiary } from "#tests/support/diary/diary.ts";
import { temporaryFolder } from "#tests/support/storage.ts";

const HEIC = readFileSync(new URL("../support/files/red-blue.heic", import.meta.url));
/** A little above the product, so that a stray folder or a compiled-in package shows. */
const MAX_PACKED_BYTES = 11_000_000;

const folder = temporaryFolder();
const packed = join(folder, `beanbelt-${manifest.version}.tgz`);
const npm = (...args: string[]) => promisify(execFile)("npm", args);

beforeAll(() => npm("pack", "--silent", "--pack-destination", folder));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

test("the packed file is small", () => {
  expect(statSync(packed).size).toBeLessThan(MAX_PACKED_BYTES);
});

describe.each([
  { how: "globally", flags: ["--global"], bin: "bin/beanbelt" },
  { how: "as a dependency", flags: [], bin: "node_modules/.bin/beanbelt" },
])("installed $how", ({ how, flags, bin }) => {
  // Version managers and npx install below a hidden folder.
  const prefix = join(folder, `.installed ${how}`);
  const installed = { bin: join(prefix, bin), cwd: join(folder, `site ${how}`) };
  const env = { PATH: dirname(process.execPath), STARTER_CATALOGUE: "on" };
  let server: Server;

  async function beanbelt(args: string[], more = {}) {
    const { code, stdout, stderr } = await runCommand(args, { ...env, ...more }, installed);
    expect(code, stderr).toBe(0);
    return stdout;
  }

  beforeAll(async () => {
    mkdirSync(installed.cwd);
    mkdirSync(join(prefix, "lib"), { recursive: true });
    // A git URL is built with the development tools, and one of Prisma's asks for Node 22.
    const source = process.env.TEST_PACKAGE
      ? [process.env.TEST_PACKAGE]
      : [packed, "--engine-strict"];
    await npm("install", ...source, "--prefix", prefix, "--prefer-offline", ...flags);
    server = await startServer(env, installed);
  });
  afterAll(() => server?.stop());

  test("no package has an install script", async () => {
    const selector = ["preinstall", "install", "postinstall"].map(
      (name) => `:attr(scripts, [${name}])`,
    );
    const { stdout } = await npm("query", selector.join(), "--prefix", prefix, ...flags);
    expect(JSON.parse(stdout).map(({ name }) => name)).toEqual([]);
  });

  test("it has a version and help", async () => {
    expect(await beanbelt(["--version"])).toBe(`${manifest.version}\n`);
    const help = await beanbelt(["--help"]);
    expect(help).toContain("Usage: beanbelt");
    expect(readFileSync(help.trim().split("\n").at(-1), "utf8")).toContain("DATA_DIR");
    expect(await runCommand(["bakup"], env, installed)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("unknown command 'bakup'"),
    });
  });

  test.each([
    ["/", '<html lang="en"'],
    ["/ja", '<html lang="ja"'],
    ["/graphql", "YogaGraphiQL"],
  ])("%s loads with its scripts and styles", async (path, text) => {
    const browser = createClient(server.url, { accept: "text/html" });
    const html = await (await browser.request(path)).text();
    expect(html).toContain(text);
    const assets = new Set(html.match(/\/assets\/[\w./-]+\.(js|css)\b/g));
    expect(assets.size).toBeGreaterThan(1);
    for (const asset of assets) {
      const response = await browser.request(asset);
      expect(response.headers.get("content-type"), asset).toMatch(/javascript|css/);
      expect(await response.text(), asset).not.toBe("");
    }
  });

  test("the API has the starter catalogue, kept in ./data", async () => {
    const shops = await createClient(server.url).run(ShopHoursDocument, { cityId: "hong-kong" });
    expect(shops).not.toHaveLength(0);
    expect(existsSync(join(installed.cwd, "data/database"))).toBe(true);
  });

  test("a member signs up and uploads a HEIC photo", async () => {
    const member = createClient(server.url);
    await member.run(SignUpDocument, {
      input: { email: "a@example.com", password: "a long test phrase" },
    });
    expect(await withDiary(member).upload(HEIC)).toMatchObject({ status: 201, width: 64 });
  });

  test("an imported shop survives backup and restore", async () => {
    const shops = overpassAnswer("paris", [{ name: "Café Témoin", opening_hours: "24/7; PH off" }]);
    writeFileSync(join(installed.cwd, "cafes.json"), JSON.stringify(shops));
    await beanbelt(["shops", "import", "cafes.json", "--city", "paris"]);
    await beanbelt(["backup", "site.zip"]);
    await beanbelt(["restore", "site.zip"], { DATA_DIR: "copy" });

    await server.stop();
    server = await startServer({ ...env, DATA_DIR: "copy" }, installed);
    expect(await shopsByName(createClient(server.url), "paris")).toHaveProperty("Café Témoin");
  });
});
