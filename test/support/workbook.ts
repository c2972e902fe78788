import { zipOf } from "../classroom/zips.js";

const STYLES =
  '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0000"/></numFmts>' +
  '<cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="9"/><xf numFmtId="14"/></cellXfs></styleSheet>';
const STYLE_NUMBERS = { padded: 1, percent: 2, date: 3 };
const WORKSHEET = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet";

/**
 * An .xlsx file. `sheets` maps names to rows, or to the rows' XML; a name that starts with "." is hidden. A cell is
 * text, a number, or a styled number such as `{ padded: 41 }`.
 */
export function workbookOf(sheets) {
  const each = (write) => Object.keys(sheets).map(write).join("");
  const state = (name) => (name.startsWith(".") ? "hidden" : "visible");
  const parts = Object.values(sheets).map((rows, at) => [
    `xl/worksheets/sheet${at}.xml`,
    `<worksheet><sheetData>${Array.isArray(rows) ? rows.map(rowXml).join("") : rows}</sheetData></worksheet>`,
  ]);
  return zipOf({
    "xl/workbook.xml": `<workbook><sheets>${each((name, at) => `<sheet name="${name}" state="${state(name)}" r:id="r${at}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((_, at) => `<Relationship Id="r${at}" Type="${WORKSHEET}" Target="worksheets/sheet${at}.xml"/>`)}</Relationships>`,
    "xl/styles.xml": STYLES,
    ...Object.fromEntries(parts),
  });
}

function rowXml(cells, at) {
  const cellXml = (cell, column) => {
    const place = `r="${String.fromCharCode(65 + column)}${at + 1}"`;
    if (typeof cell === "string") return `<c ${place} t="inlineStr"><is><t>${cell}</t></is></c>`;
    const [style, value] = typeof cell === "number" ? ["", cell] : Object.entries(cell)[0];
    return `<c ${place} s="${STYLE_NUMBERS[style] ?? 0}"><v>${value}</v></c>`;
  };
  return `<row r="${at + 1}">${cells.map(cellXml).join("")}</row>`;
}
