import { zipOf } from "./files.ts";

/** A time without a day, which Excel stores as a fraction of one. */
export const time = (hours: number, minutes: number, seconds = 0) => ({
  serial: (hours * 3600 + minutes * 60 + seconds) / 86_400,
  style: 2,
});

export const date = (iso: string) => ({
  serial: (Date.parse(`${iso}Z`) - Date.UTC(1899, 11, 30)) / 86_400_000,
  style: 1,
});

const escaped = (text: string) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
const letters = (index: number) =>
  (index > 25 ? letters(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));

function cellXml(value, address: string) {
  if (value == null || value === "") return "";
  if (typeof value === "number") return `<c r="${address}"><v>${value}</v></c>`;
  if (typeof value === "boolean") return `<c r="${address}" t="b"><v>${Number(value)}</v></c>`;
  if (typeof value === "object") {
    return `<c r="${address}" s="${value.style}"><v>${value.serial}</v></c>`;
  }
  return `<c r="${address}" t="inlineStr"><is><t>${escaped(value)}</t></is></c>`;
}

function sheetXml(rows: unknown[][]) {
  const rowXml = (cells: unknown[], row: number) =>
    `<row r="${row}">${cells.map((cell, at) => cellXml(cell, letters(at) + row)).join("")}</row>`;
  const data = rows.map((cells, index) => rowXml(cells, index + 1)).join("");
  return `<worksheet><sheetData>${data}</sheetData></worksheet>`;
}

/** An .xlsx file with these sheets, by name. */
export function workbookOf(sheets: Record<string, unknown[][]>, moreFiles = {}) {
  const names = Object.keys(sheets);
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const listed = names.map((name, n) => `<sheet name="${escaped(name)}" r:id="s${n}"/>`);
  const related = names.map(
    (_, n) => `<Relationship Id="s${n}" Type="${type}/worksheet" Target="worksheets/${n}.xml"/>`,
  );
  return zipOf({
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><sheets>${listed.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${related.join("")}<Relationship Id="y" Type="${type}/styles" Target="styles.xml"/></Relationships>`,
    "xl/styles.xml":
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/><xf numFmtId="21"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      names.map((name, n) => [`xl/worksheets/${n}.xml`, sheetXml(sheets[name])]),
    ),
    ...moreFiles,
  });
}
