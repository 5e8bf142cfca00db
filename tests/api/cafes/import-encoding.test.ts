import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { shopsByName } from "#tests/support/cafes.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const site = await sharedSite();
const admin = await site.admin();

/** Windows-1251 is never detected. */
const FILE = iconv.encode("name,latitude,longitude\nКофейня Мираж,48.86,2.35\n", "windows-1251");

const runImport = (encoding: string) =>
  site.command(["shops", "import", site.writeFile(FILE), "--city=paris", "--encoding", encoding]);

async function preview(encoding: string) {
  const body = new FormData();
  body.set("file", new Blob([FILE]), "cafes.csv");
  const path = `/api/shop-imports?city=paris&preview=true&encoding=${encoding}`;
  const response = await admin.request(path, { method: "POST", body });
  return { status: response.status, ...(await response.json()) };
}

test("an upload is read in the encoding that is named", async () => {
  expect(await preview("windows-1251")).toMatchObject({
    sample: [{ name: "Кофейня Мираж" }],
    notes: expect.arrayContaining(["The file was read as windows-1251."]),
  });
  expect(await preview("klingon")).toMatchObject({ status: 422, code: "UNKNOWN_ENCODING" });
});

test("the command reads a file in the encoding that is named, while the server runs", async () => {
  expect(await runImport("klingon")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("No encoding has that name"),
  });
  expect(await runImport("windows-1251")).toMatchObject({ code: 0 });
  expect(await shopsByName(site.visitor(), "paris")).toHaveProperty(["Кофейня Мираж"]);
});
