import { existsSync } from "node:fs";
import { InputError } from "../../engine/errors.js";
import { unknownName } from "../../engine/names.js";
import { cellAt, findColumn, missingColumn, readNumber, readTable, type Table } from "../../files/table.js";
import { requireKnownVersion } from "../../files/yaml.js";
import type { Decision, RubricLine } from "../class-results.js";
import { readWorkRecord, withFormer } from "../folder/work-record.js";
import type { Identity } from "../people/matching.js";
import { studentFinder, unknownStudent } from "../people/students.js";
import { outPaths } from "../run/out-folder.js";

const OVERRIDES_FORMAT_VERSION = 1;

/** What the `check` column may hold beside a check's id. */
export const TOTAL = "total";
export const ADJUST = "adjust";
export const LATE = "late";

export interface Override extends Decision {
  /** The student's id in the results. */
  student: string;
  check: string;
  place: string;
}

interface OverridesTable {
  table: Table;
  columns: Record<"student" | "check" | "points" | "reason", number>;
}

/** The decisions in the results folder's own overrides file, and in the `extra` files. */
export async function readAllOverrides(
  out: string,
  extra: readonly string[] | undefined,
  students: readonly Identity[],
  rubric: readonly RubricLine[],
): Promise<Override[]> {
  const own = outPaths(out).overrides;
  return readOverrideFiles(
    [...(existsSync(own) ? [own] : []), ...(extra ?? [])],
    withFormer(students, readWorkRecord(out)?.gone),
    rubric,
  );
}

export async function readOverrideFiles(
  files: readonly string[],
  students: readonly Identity[],
  rubric: readonly RubricLine[],
): Promise<Override[]> {
  return (await Promise.all(files.map((file) => readOverrides(file, students, rubric)))).flat();
}

export async function readOverridesTable(file: string): Promise<OverridesTable> {
  const table = await readTable(file, /^(?:student|studentid|id|check|points|reason)$/);
  const version = findColumn(table, "formatversion");
  for (const row of table.rows) requireKnownVersion(file, Number(cellAt(row, version)) || 1, OVERRIDES_FORMAT_VERSION);
  const columns = {
    student: findColumn(table, "student", "studentid", "id"),
    check: findColumn(table, "check"),
    points: findColumn(table, "points"),
    reason: findColumn(table, "reason"),
  };
  if (Object.values(columns).includes(-1)) throw missingColumn(table, "the columns student, check, points and reason");
  return { table, columns };
}

/** The rows that have been filled in. A row without points is a review that is still open. */
export async function readOverrides(
  file: string,
  students: readonly Identity[],
  rubric: readonly RubricLine[],
): Promise<Override[]> {
  const { table, columns } = await readOverridesTable(file);
  const find = studentFinder(students);
  return table.rows
    .filter((row) => cellAt(row, columns.points) !== "")
    .map((row) => {
      const { place } = row;
      const who = cellAt(row, columns.student);
      const reason = cellAt(row, columns.reason);
      const student = find(who, place);
      if (student === undefined) throw unknownStudent(who, place);
      const points = readNumber(cellAt(row, columns.points), place);
      if (table.delimiter === "," && columns.reason === columns.points + 1 && /^\d+$/.test(reason)) {
        throw new InputError(`${place}: "${points},${reason}" looks like one number. Write it with a decimal point.`);
      }
      const check = readCheck(cellAt(row, columns.check), points, rubric, place);
      return { student: student.id, check, points, reason, place };
    });
}

function readCheck(text: string, points: number, rubric: readonly RubricLine[], place: string): string {
  if (text === "") {
    throw new InputError(
      `${place}: the check is blank. Give a check's id, "${TOTAL}" to set the score, or "${ADJUST}" to add to it.`,
    );
  }
  const names = [...rubric.map(({ id }) => id), TOTAL, ADJUST, LATE];
  const check = names.find((name) => name.toLowerCase() === text.toLowerCase());
  if (check === undefined) throw new InputError(`${place}: ${unknownName("check", text, names)}`);
  const most = rubric.find(({ id }) => id === check)?.points ?? Number.POSITIVE_INFINITY;
  if (check === ADJUST || (points >= 0 && points <= most)) return check;
  const meaning =
    check === LATE ? "the points to take away, from 0 up" : `from 0 ${Number.isFinite(most) ? `to ${most}` : "up"}`;
  throw new InputError(
    `${place}: "${check}" cannot be ${points}. Give ${meaning}, or use "${ADJUST}" to add or take points.`,
  );
}
