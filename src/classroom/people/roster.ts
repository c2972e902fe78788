import { InputError } from "../../engine/errors.js";
import { cellAt, columnsLike, findColumn, missingColumn, type Row, readTable, type Table } from "../../files/table.js";
import { groupBy } from "../../statistics/tally.js";
import type { Lms } from "../downloads/lms-names.js";

/** A student's row in a roster or a gradebook. */
export interface Person {
  row: Row;
  /** First name first. */
  name: string;
  /** Every id that the row gives, without D2L's "#". */
  ids: string[];
  /** The id that this LMS also puts in its downloads. */
  own?: { lms: Lms; id: string };
  /** The submission that the instructor says is this student's. */
  link: string;
}

export interface Roster {
  table: Table;
  people: Person[];
}

/** The heading of the column by which an instructor ties a row to a submission. */
export const LINK_HEADING = "Submission ID";
export const LINK_KEY = "submissionid";

const ID =
  "id|identifier|orgdefinedid|(?:student|user|sisuser|sislogin|login|net)id|(?:id|student)(?:number|no)|username|login";
const EMAIL = "email(?:address)?";
const FIRST_NAME = "(?:first|given)name|first|forename";
const LAST_NAME = "(?:last|family)name|last|surname";
const FULL_NAME = ["fullname", "name", "studentname", "student"];
const KNOWN = new RegExp(`^(?:${[ID, EMAIL, FIRST_NAME, LAST_NAME, ...FULL_NAME].join("|")})$`);

/** Reads an LMS's gradebook export, or any table with ids or names. */
export async function readRoster(file: string): Promise<Roster> {
  const table = await readTable(file, KNOWN);
  const own = ownIdColumn(table);
  const idColumns = [ID, EMAIL].flatMap((key) => columnsLike(table, new RegExp(`^(?:${key})$`)));
  const names = nameColumns(table, own?.lms);
  if (own === undefined && idColumns.length + names.length === 0) {
    throw missingColumn(table, 'a column of ids or names, headed "id" or "name"');
  }
  const link = findColumn(table, LINK_KEY);
  const people = table.rows
    .map((row): Person => {
      const ownId = own && cellAt(row, own.column).replace(/^\D+/, "");
      const others = idColumns.filter((column) => column !== own?.column).map((column) => cellAt(row, column));
      const ids = [...new Set([ownId ?? "", ...others].map((id) => id.replace(/^#/, "")).filter(Boolean))];
      const name = firstNameFirst(names.map((column) => cellAt(row, column)).join(" "));
      return { row, name, ids, link: cellAt(row, link), ...(own && ownId ? { own: { lms: own.lms, id: ownId } } : {}) };
    })
    // Canvas puts rows of settings, such as Points Possible, among the students.
    .filter((person) => (own === undefined ? person.ids.length > 0 || person.name !== "" : person.own !== undefined));
  if (people.length === 0) throw new InputError(`${file} lists no students. Add a row for each under the headings.`);
  requireDistinct(people);
  return { table, people };
}

/** "Example, Ada" as "Ada Example". */
export function firstNameFirst(name: string): string {
  const [last, first, more] = name.split(",");
  return (first === undefined || more !== undefined ? name : `${first} ${last}`).replace(/\s+/g, " ").trim();
}

function ownIdColumn(table: Table): { lms: Lms; column: number } | undefined {
  const all = (column: number, pattern: RegExp): boolean =>
    table.rows.every((row) => pattern.test(cellAt(row, column)));
  const isCanvas = findColumn(table, "student") === 0 && findColumn(table, "id") === 1;
  if (isCanvas && findColumn(table, "section") > 1 && all(1, /^\d*$/)) return { lms: "canvas", column: 1 };
  const identifier = findColumn(table, "identifier");
  if (identifier >= 0) return all(identifier, /^\D+ \d+$/) ? { lms: "moodle", column: identifier } : undefined;
  // Moodle translates its headings, but a worksheet always starts with a word and a number.
  const isTranslated = table.headings.length > 4 && nameColumns(table, undefined).length === 0;
  return isTranslated && all(0, /^(?:\D{7,}|\P{ASCII}+ ?)\d+$/u) ? { lms: "moodle", column: 0 } : undefined;
}

function nameColumns(table: Table, lms: Lms | undefined): number[] {
  const parts = [FIRST_NAME, LAST_NAME].map((key) => findColumn(table, `(?:${key})`)).filter((column) => column >= 0);
  const full = findColumn(table, ...FULL_NAME);
  if (parts.length < 2 && full >= 0) return [full];
  return parts.length === 0 && lms === "moodle" ? [1] : parts;
}

function requireDistinct(people: Person[]): void {
  const identified = people.filter(({ ids }) => ids.length > 0);
  for (const [first, second] of groupBy(identified, ({ ids }) => ids.join("\n")).values()) {
    if (first === undefined || second === undefined) continue;
    throw new InputError(
      `${second.row.place} repeats the id "${second.ids[0]}" of ${first.row.place}. Remove one row.`,
    );
  }
}
