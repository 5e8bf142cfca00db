/**
 * Has a release write its fixtures, into a folder of tests/releases that is named after its commit.
 *
 *     CHROMIUM_PATH=/usr/bin/chromium npx tsx tests/releases/make/main.ts CHECKOUT
 *
 * The checkout must be installed and built. Run this once for each release, having added that
 * release's new tables and fields to the files beside this one. Never remake an earlier folder.
 */
import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { pack } from "#tests/releases/packed-folder.ts";
import { runCommand, startServer } from "#tests/support/beanbelt.ts";
import { unzipped } from "#tests/support/diary/files.ts";
import { cafeNode, replies, startOverpassServer } from "#tests/support/servers/overpass.ts";
import { temporaryFolder } from "#tests/support/storage.ts";
import { connect } from "./api.ts";
import { fillBrowser } from "./browser.ts";
import { fillCafes } from "./cafes.ts";
import { ACCOUNT, fillCommunity, fillCourse, suspendAndLeave } from "./community.ts";
import { DIARY, fillDiary, importTwice } from "./diary.ts";
import { fillNewsletter } from "./newsletter.ts";

const MEMBER = { email: "test.member@example.com", password: "a long test phrase" };
const ADMIN = { email: "test.admin@example.com", password: "another test phrase" };

const checkout = resolve(process.argv[2]);
const commit = execFileSync("git", ["rev-parse", "--short=7", "HEAD"], { cwd: checkout });
const folder = fileURLToPath(new URL(`../${String(commit).trim()}`, import.meta.url));
mkdirSync(folder);
const save = (name: string, bytes: Buffer | string) => writeFileSync(join(folder, name), bytes);
const saveJson = (name: string, value: object) => save(name, `${JSON.stringify(value, null, 2)}\n`);

const overpass = await startOverpassServer(replies.cafes([cafeNode(1)]));
const dataDir = temporaryFolder();
const outbox = join(dataDir, "outbox");
const installed = { bin: join(checkout, "dist/server/main.js"), cwd: checkout };
// npm makes it executable when it installs the package.
chmodSync(installed.bin, 0o755);
const env = {
  PATH: process.env.PATH,
  DATA_DIR: dataDir,
  OVERPASS_URL: overpass.url,
  RATE_LIMITS: "on",
  STARTER_CATALOGUE: "on",
};

async function command(...args: string[]) {
  const { code, stderr } = await runCommand(args, env, installed);
  if (code !== 0) throw new Error(stderr);
}

async function fillSite(url: string) {
  const [member, admin] = [connect(url), connect(url)];
  const profile = { fullName: "試験 Testeur", locale: "FR", timezone: "Asia/Tokyo" };
  await member.mutate("signUp", { ...MEMBER, ...profile, rememberMe: true });
  await admin.mutate("signUp", { ...ADMIN, fullName: "Test Admin" });
  await command("admin", "grant", ADMIN.email);
  const signIn = await connect(url).mutation("signIn", MEMBER, "... on Viewer { id }");
  const scopes = ["DIARY_READ", "DIARY_WRITE"];
  const { secret } = await member.mutate(
    "createAccessToken",
    { name: "テスト script", scopes, expiresInDays: 30, password: MEMBER.password },
    "... on NewAccessToken { secret }",
  );

  const [shop] = (await member.exchange(`{ allShops(cityId: "tokyo") { id } }`)).data.allShops;
  await fillCafes(member, admin, shop.id);
  await fillNewsletter(admin, dataDir);
  const { keyed, recipeId } = await fillDiary(member, shop.id);
  await fillCommunity(member, admin, shop.id, recipeId);
  await fillCourse(member);
  await suspendAndLeave(url, admin);
  saveJson("browser.json", await fillBrowser(url, member));

  const exported = await member.download("/api/diary/export");
  save("diary.zip", exported);
  save("diary.csv", (await unzipped(exported))["diary.csv"]);
  await importTwice(admin, exported);
  save("account.zip", await member.download("/api/account/export"));

  // A file in the outbox's place makes delivery fail, so this mail stays in the queue.
  rmSync(outbox, { recursive: true });
  writeFileSync(outbox, "");
  await admin.mutate("requestPasswordReset", { email: ADMIN.email });

  saveJson("site.json", {
    madeAt: new Date(),
    cookie: member.cookie(),
    accessToken: secret,
    signIn,
    keyed,
    account: await member.exchange(ACCOUNT),
    diary: await member.exchange(DIARY),
  });
}

const server = await startServer(env, installed);
try {
  await fillSite(server.url);
} finally {
  await server.stop();
  await overpass.close();
}
rmSync(outbox);
await command("backup", join(folder, "backup.zip"));
save("data-directory.zip.br", await pack(dataDir));
rmSync(dataDir, { recursive: true });
