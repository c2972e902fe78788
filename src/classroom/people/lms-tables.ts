import { cellAt, findColumn, type Row, type Table } from "../../files/table.js";
import type { Lms } from "../downloads/lms.js";
import { bareId, nameKey } from "./name-keys.js";

/** The column with the ids that an LMS also puts in its downloads. D2L has none. */
export interface OwnIds {
  lms: Lms;
  column: number;
}

/** Blackboard ends each grade item's heading with its number. */
export const BLACKBOARD_ITEM = /\| ?\d+$/;

/** Tells an LMS's own export from any other table. `hasNames` is whether an English heading names the students. */
export function ownIdColumn(table: Table, hasNames: boolean): OwnIds | undefined {
  // A row of totals or remarks may have been added among the students.
  const mostly = (column: number, pattern: RegExp): boolean => {
    const cells = table.rows.map((row) => bareId(cellAt(row, column))).filter(Boolean);
    return cells.filter((cell) => pattern.test(cell)).length >= cells.length / 2;
  };
  const id = findColumn(table, "id");
  const nameKeys = table.headings.slice(0, Math.max(0, id)).map(nameKey).join();
  if (/^(?:student|lastname,firstname)$/.test(nameKeys) && findColumn(table, "section") > id && mostly(id, /^\d+$/)) {
    if (id === 1 || isFromCanvas(table)) return { lms: "canvas", column: id };
  }
  if (table.headings.some((heading) => BLACKBOARD_ITEM.test(heading))) {
    const username = findColumn(table, "username");
    // Whatever the language, Blackboard starts with the last name, the first name and the username.
    if (username >= 0 || !hasNames) return { lms: "blackboard", column: username >= 0 ? username : 2 };
  }
  const identifier = findColumn(table, "identifier");
  if (identifier >= 0) return mostly(identifier, /^\D+ \d+$/) ? { lms: "moodle", column: identifier } : undefined;
  // Moodle translates its headings, but a worksheet always starts with a word and a number.
  const isTranslated = table.headings.length > 4 && !hasNames;
  return isTranslated && mostly(0, /^(?:\D{7,}|\P{ASCII}+ ?)\d+$/u) ? { lms: "moodle", column: 0 } : undefined;
}

/** The account with which an instructor sees the course as a student does. A real student may have the same name. */
export function isTestAccount(table: Table, row: Row, name: string, own: OwnIds | undefined): boolean {
  if (own?.lms === "blackboard") return /_previewuser$/i.test(cellAt(row, own.column));
  const isNamedSo = nameKey(name) === "teststudent";
  const isLast = row === table.rows.at(-1);
  if (own?.lms !== "canvas" || !(isNamedSo || isLast) || cellAt(row, findColumn(table, "sisuserid")) !== "")
    return false;
  const login = cellAt(row, findColumn(table, "sisloginid"));
  // Its name is in the course's language, and its login is a SHA-1 hash.
  return login === "" ? isNamedSo && isLast : /^[\da-f]{40}$/.test(login) && (isNamedSo || !hashesLogins(table, row));
}

/** A registrar's list can start with the same headings, but its ids are not Canvas's. */
function isFromCanvas({ headings, rows }: Table): boolean {
  const hasCanvasHeading = headings.some((heading) => /^SIS (?:User|Login) ID$| \(\d+\)$/i.test(heading));
  return hasCanvasHeading || rows.some((row) => nameKey(cellAt(row, 0)) === "pointspossible");
}

/** Some schools' sign-on gives everybody such a login. */
function hashesLogins(table: Table, except: Row): boolean {
  const login = findColumn(table, "sisloginid");
  return table.rows.some((row) => row !== except && /^[\da-f]{40}$/.test(cellAt(row, login)));
}
