import { InputError } from "../../engine/errors.js";
import { openZip } from "../archive.js";
import { MEGABYTE } from "../text.js";
import { requireAtMost, requireSize } from "./grid.js";

const MAX_PARTS = 1000;
const MAX_UNPACKED_MEGABYTES = 32;

/** What changes how a cell reads: a formula's error, a percentage, or the width to which zeros pad an id. */
export type Look = "error" | "percent" | number;
/** By row and then by column, both from 0. */
type Looks = (Look | undefined)[][];

/**
 * What the workbook reader leaves out. It has no limits, and fills in every cell up to the furthest one; and it tells
 * neither how a cell is shown nor which sheets are hidden. Gives the looks of each visible sheet, by its position.
 */
export async function surveyWorkbook(bytes: Buffer, file: string): Promise<Map<number, Looks>> {
  const parts = await xmlParts(bytes, file);
  const workbook = parts.get("xl/workbook.xml");
  if (workbook === undefined) throw new InputError(`${file} is not an Excel workbook. Save it as .xlsx or CSV.`);
  const styles = styleLooks(parts.get("xl/styles.xml") ?? "");
  const links = [...tags(parts.get("xl/_rels/workbook.xml.rels") ?? "", "Relationship")];
  const visible = new Map<number, Looks>();
  const total = { rows: 0, cells: 0 };
  for (const [position, sheet] of [...tags(workbook, "sheet")].entries()) {
    const link = links.find((link) => attribute(link, "Id") === attribute(sheet, "id")) ?? "";
    const xml = parts.get(`xl/${attribute(link, "Target").replace(/^\/xl\//, "")}`) ?? "";
    const { rows, columns, lastRow, looks } = surveySheet(xml, styles, file);
    total.rows += lastRow;
    total.cells += rows * columns;
    requireAtMost(file, total.rows, "lines");
    requireAtMost(file, total.cells, "cells");
    if (!/hidden/i.test(attribute(sheet, "state"))) visible.set(position, looks);
  }
  return visible;
}

async function xmlParts(bytes: Buffer, file: string): Promise<Map<string, string>> {
  const { entries, close } = await openZip(bytes, file, MAX_PARTS);
  try {
    const wanted = entries.filter(({ path }) => /\.(?:xml|rels)$/.test(path));
    if (wanted.reduce((sum, { size }) => sum + size, 0) > MAX_UNPACKED_MEGABYTES * MEGABYTE) {
      throw new InputError(`${file} unpacks to more than the limit of ${MAX_UNPACKED_MEGABYTES} MB. Save it as CSV.`);
    }
    const parts = new Map<string, string>();
    // Only tags are looked at, and a byte a character takes half the memory.
    for (const { path, read } of wanted) parts.set(path, (await read()).toString("latin1"));
    return parts;
  } finally {
    close();
  }
}

function surveySheet(xml: string, styles: (Look | undefined)[], file: string) {
  const size = { rows: 0, columns: 0, lastRow: 0 };
  const looks: Looks = [];
  let listed = 0;
  for (const row of tags(xml, "row")) {
    requireAtMost(file, ++listed, "rows, counting empty ones that are formatted");
    size.lastRow = Math.max(size.lastRow + 1, Number(attribute(row, "r")) || 0);
  }
  for (const cell of tags(xml, "c")) {
    const [, letters, row] = /^([A-Z]+)(\d+)$/.exec(attribute(cell, "r")) ?? [];
    // A tag that closes itself is a formatted cell with nothing in it.
    if (letters === undefined || cell.endsWith("/>")) continue;
    const column = [...letters].reduce((sum, letter) => sum * 26 + Number.parseInt(letter, 36) - 9, 0);
    size.rows = Math.max(size.rows, Number(row));
    size.columns = Math.max(size.columns, column);
    requireSize(file, size.rows, size.columns);
    const look = attribute(cell, "t") === "e" ? "error" : styles[Number(attribute(cell, "s"))];
    if (look === undefined) continue;
    const ofRow = looks[Number(row) - 1] ?? [];
    ofRow[column - 1] = look;
    looks[Number(row) - 1] = ofRow;
  }
  return { ...size, looks };
}

function styleLooks(xml: string): (Look | undefined)[] {
  const builtIn: [string, string][] = [
    ["9", "0%"],
    ["10", "0.00%"],
  ];
  const own = [...tags(xml, "numFmt")].map(
    (tag) => [attribute(tag, "numFmtId"), attribute(tag, "formatCode")] as const,
  );
  const codes = new Map([...builtIn, ...own]);
  return [...tags(xml.split("cellXfs", 2)[1] ?? "", "xf")].map((style) => {
    const code = codes.get(attribute(style, "numFmtId")) ?? "";
    if (/^0{2,30}$/.test(code)) return code.length;
    return /[0#] ?%/.test(code) ? "percent" : undefined;
  });
}

function* tags(xml: string, name: string): Generator<string> {
  for (const [tag] of xml.matchAll(new RegExp(String.raw`<(?:\w+:)?${name}(?=[\s/>])[^<>]*>`, "g"))) yield tag;
}

function attribute(tag: string, name: string): string {
  return new RegExp(String.raw`[\s:]${name}=(["'])(.*?)\1`).exec(tag)?.[2] ?? "";
}
