import { InputError } from "../../engine/errors.js";
import { cellAt, columnsLike, findColumn, missingColumn, type Row, readTable, type Table } from "../../files/table.js";
import { groupBy } from "../../statistics/tally.js";
import type { Lms } from "../downloads/lms.js";
import { isTestAccount, type OwnIds, ownIdColumn } from "./lms-tables.js";
import { bareId } from "./name-keys.js";

/** A student's row in a roster or a gradebook. */
export interface Person {
  row: Row;
  /** First name first. */
  name: string;
  /** Every id that the row gives, without D2L's "#". */
  ids: string[];
  /** The id that this LMS also puts in its downloads, and the cell that gives it, such as "Participant 7". */
  own?: { lms: Lms; id: string; cell: string } | undefined;
  group: string;
  section: string;
  /** The submission that the instructor says is this student's. */
  link: string;
}

export interface Roster {
  table: Table;
  people: Person[];
  /** The instructor's own accounts for seeing the course as a student. */
  testAccounts: Person[];
  idColumns: number[];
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
/** With Moodle's heading in its most used languages. */
const GROUP =
  /^(?:(?:group|team)(?:name)?|gruppe|groupe|grupo|gruppo|groep|grupp|grupa|skupina|ryhmä|группа|グループ|小组|群組)$/;
/** They help to find the header of an export in another language, whose columns are then known by their places. */
const TRANSLATED = "nachname|vorname|apellidos?|nombre|nom|prénom|achternaam|voornaam|sobrenome|cognome|nome";
const KNOWN = new RegExp(`^(?:${[ID, EMAIL, FIRST_NAME, LAST_NAME, TRANSLATED, ...FULL_NAME].join("|")})$`);

/** Reads an LMS's gradebook export, or any table with ids or names. */
export async function readRoster(file: string): Promise<Roster> {
  const table = await readTable(file, KNOWN);
  const own = ownIdColumn(table, nameColumns(table, undefined).length > 0);
  const others = [ID, EMAIL].flatMap((key) => columnsLike(table, new RegExp(`^(?:${key})$`)));
  const idColumns = [...new Set([...(own ? [own.column] : []), ...others])];
  const names = nameColumns(table, own?.lms);
  if (idColumns.length + names.length === 0) {
    throw missingColumn(table, 'a column of ids or names, headed "id" or "name"');
  }
  const [link, group = -1] = [findColumn(table, LINK_KEY), ...columnsLike(table, GROUP)];
  const [section = -1] = columnsLike(table, /^(?:class|course|lab)?sections?(?:name|number|id|code)?$/);
  const everyone = table.rows
    .map((row): Person => {
      const ownId = ownIdOf(row, own);
      const ids = idColumns.map((column) => (column === own?.column ? (ownId?.id ?? "") : cellAt(row, column)));
      return {
        row,
        name: firstNameFirst(names.map((column) => cellAt(row, column)).join(" ")),
        ids: [...new Set(ids.map((id) => bareId(id.replace(/^#/, ""))).filter(Boolean))],
        own: ownId,
        link: cellAt(row, link),
        group: cellAt(row, group),
        section: cellAt(row, section),
      };
    })
    // Canvas puts rows of settings, such as Points Possible, among the students.
    .filter((person) => (own === undefined ? person.ids.length > 0 || person.name !== "" : person.own !== undefined));
  const testAccounts = everyone.filter(({ row, name }) => isTestAccount(table, row, name, own));
  const people = everyone.filter((person) => !testAccounts.includes(person));
  if (everyone.length === 0) throw new InputError(`${file} lists no students. Add a row for each under the headings.`);
  requireDistinct(people);
  return { table, people, testAccounts, idColumns };
}

/** The name for each id that the roster shares with its LMS's downloads. */
export function knownUsers(roster: Pick<Roster, "people"> | undefined): Map<string, string> {
  return new Map(roster?.people.flatMap(({ own, name }) => (own ? [[own.id, name] as const] : [])));
}

/** "Example, Ada" as "Ada Example". */
export function firstNameFirst(name: string): string {
  const [last, first, more] = name.split(",");
  return (first === undefined || more !== undefined ? name : `${first} ${last}`).replace(/\s+/g, " ").trim();
}

function ownIdOf(row: Row, own: OwnIds | undefined): Person["own"] {
  const cell = bareId(cellAt(row, own?.column ?? -1));
  const id = own?.lms === "moodle" ? cell.replace(/^\D+/, "") : cell;
  const isId = own?.lms === "blackboard" ? id !== "" : /^\d+$/.test(id);
  return own === undefined || !isId ? undefined : { lms: own.lms, id, cell };
}

function nameColumns(table: Table, lms: Lms | undefined): number[] {
  const parts = [FIRST_NAME, LAST_NAME].map((key) => findColumn(table, `(?:${key})`)).filter((column) => column >= 0);
  const full = findColumn(table, ...FULL_NAME);
  if (parts.length < 2 && full >= 0) return [full];
  if (parts.length > 0) return parts;
  // In another language, the names are known by their places.
  if (lms === "moodle" && findColumn(table, "identifier") < 0) return [1];
  return lms === "blackboard" && findColumn(table, "username") < 0 ? [1, 0] : [];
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
