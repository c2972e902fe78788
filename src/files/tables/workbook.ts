import readWorkbook, { type CellValue } from "read-excel-file/node";
import { InputError } from "../../engine/errors.js";
import { type Grid, sourceRow } from "./grid.js";
import { type Look, surveyWorkbook } from "./workbook-survey.js";

/** The visible sheets of an .xlsx workbook, with each cell as text. */
export async function workbookGrids(bytes: Buffer, file: string): Promise<Grid[]> {
  const visible = await surveyWorkbook(bytes, file);
  const sheets = await readWorkbook(bytes, { trim: false }).catch(() => {
    throw new InputError(`${file} is a workbook that cannot be read. Open it, and save it again as .xlsx or CSV.`);
  });
  return sheets.flatMap(({ sheet, data }, position) => {
    const looks = visible.get(position);
    if (looks === undefined) return [];
    // The reader takes an error for an empty cell, and drops those at the edges.
    const rows = Array.from({ length: Math.max(data.length, looks.length) }, (_, at) => {
      const [values = [], rowLooks = []] = [data[at], looks[at]];
      const length = Math.max(values.length, rowLooks.length);
      const cells = Array.from({ length }, (_, column) => shown(values[column] ?? null, rowLooks[column]));
      return sourceRow(file, `${file}, ${sheets.length > 1 ? `sheet "${sheet}", ` : ""}row ${at + 1}`, cells);
    }).filter(({ written }) => written.length > 0);
    return { delimiter: ",", sheet, firstRows: (count: number) => rows.slice(0, count), rows: () => rows };
  });
}

function shown(value: CellValue | null, look: Look | undefined): string {
  if (look === "error") return "#ERROR";
  if (value instanceof Date) return value.toJSON()?.replace("T", " ").slice(0, 19) ?? "";
  if (typeof value !== "number") return String(value ?? "").replace(/\r\n?/g, "\n");
  // A spreadsheet shows 15 digits, which hides the error in 0.1 + 0.2.
  const digits = (number: number): string => String(Number(number.toPrecision(15)));
  if (look === "percent") return `${digits(value * 100)}%`;
  return Number.isInteger(value) && value >= 0 ? String(value).padStart(look ?? 0, "0") : digits(value);
}
