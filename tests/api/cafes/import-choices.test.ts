import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { shopsByName } from "#tests/support/cafes/cafes.ts";
import { caseFile } from "#tests/support/cases.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const site = await sharedSite();
const admin = await site.admin();

/** Windows-1251 is never detected. */
const FILE = iconv.encode("name,latitude,longitude\nКофейня Мираж,48.86,2.35\n", "windows-1251");

const runImport = (encoding: string) =>
  site.command(["shops", "import", site.writeFile(FILE), "--city=paris", "--encoding", encoding]);

async function upload(file: Uint8Array | string, search: string) {
  const body = new FormData();
  body.set("file", new Blob([file]), "cafes.csv");
  const response = await admin.request(`/api/shop-imports?${search}`, { method: "POST", body });
  return { status: response.status, ...(await response.json()) };
}

const preview = (encoding: string) => upload(FILE, `city=paris&preview=true&encoding=${encoding}`);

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

test("the route and the command take the same choices, and share what they remember", async () => {
  const file = "Truc,lat,lon,Genre\nFictif,-37.81,144.96,Café\nPain Rêvé,-37.82,144.96,Bakery\n";
  expect(await upload(file, "city=melbourne&preview=true")).toMatchObject({
    code: "NO_NAME_COLUMN",
    reading: { encoding: "UTF-8", columns: [{ header: "Truc", field: null }, {}, {}, {}] },
  });

  const command = ["shops", "import", site.writeFile(file), "--city=melbourne"];
  const choices = ["--column=name=Truc", "--include=Bakery", "--date=2016-03-07"];
  expect((await site.command([...command, ...choices, "--dry-run"])).stdout).toContain(
    "“Truc” → name: “Fictif”, “Pain Rêvé”",
  );
  const report = JSON.parse((await site.command([...command, ...choices, "--json"])).stdout);
  expect(report).toMatchObject({ added: 2, sample: [{ values: { "name.local": "Fictif" } }, {}] });
  expect(
    await site.sql("SELECT DISTINCT source_date::text FROM shops WHERE city_id = 'melbourne'"),
  ).toEqual([{ source_date: "2016-03-07" }]);

  expect(await upload(file, "city=melbourne&preview=true&exclude=Café")).toMatchObject({
    unchanged: 1,
    isRemembered: true,
    columns: report.columns,
    categories: [
      { value: "Café", counts: false },
      { value: "Bakery", counts: true },
    ],
  });
});

test("written hours are read, and kept as written", async () => {
  const files = ["hours-overlapping-days.csv", "hours-unread.csv"].map(caseFile);
  for (const file of files) await upload(file, "city=london");
  const {
    data: { shops },
  } = await site.visitor().sendText(`{
    shops(cityId: "london") { nodes { openStatus(at: "2027-01-20T16:30:00Z") writtenHours } }
  }`);
  expect(shops.nodes.map(({ openStatus }) => openStatus)).toEqual(Array(10).fill("OPEN"));
  expect(shops.nodes.map(({ writtenHours }) => writtenHours)).toContain(
    "Mon-Sat 3pm-8pm, Mon-Fri 7am-10am",
  );
});
