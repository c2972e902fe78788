import { InputError } from "../../engine/errors.js";
import { cellAt, columnsLike, findColumn, missingColumn, readTable, type Table } from "../../files/table.js";
import { groupBy } from "../../statistics/tally.js";
import { byId } from "../order.js";
import { firstNameFirst } from "./roster.js";
import { label, type Student, studentFinder, unknownStudent } from "./students.js";

/** Students who share one grade. Someone who works alone is a team of one. */
export interface Team {
  members: Student[];
  /** The names that the team's author comments must give. */
  partners?: string[] | undefined;
}

const MAX_TEAM_SIZE = 20;
const MEMBER = /^(?:student|partner|member)(?:\d+|[a-z])?(?:id|name)?$/;
const STUDENT_KEYS = ["studentid", "id", "username", "orgdefinedid", "student", "member", "partner", "name"];
const TEAM_KEYS = ["team", "group", "teamname", "groupname", "teamid", "groupid"];
const KNOWN = new RegExp(`${MEMBER.source}|^(?:${[...STUDENT_KEYS, ...TEAM_KEYS].join("|")})$`);

interface Mention {
  team: string;
  text: string;
  place: string;
  name?: string;
}

/** Puts every student in a team. Without a roster, a partner who handed in nothing is known from this file alone. */
export async function formTeams(
  students: Student[],
  file: string | undefined,
  hasRoster: boolean,
  warn: (text: string) => void,
): Promise<Team[]> {
  const find = studentFinder(students);
  const strangers = new Map<string, Student>();
  const mentionOf = new Map<Student, Mention>();
  for (const mention of file === undefined ? [] : mentionsIn(await readTable(file, KNOWN))) {
    const { text, place } = mention;
    let student = find(text, place) ?? strangers.get(text);
    if (student === undefined) {
      if (hasRoster) throw unknownStudent(text, place);
      student = { id: text, name: mention.name || text };
      strangers.set(text, student);
      warn(`"${text}" is in the teams file but has no submission, and is taken to be a partner who handed in nothing.`);
    }
    const earlier = mentionOf.get(student);
    if (earlier !== undefined && earlier.team !== mention.team) {
      throw new InputError(`${place}: ${label(student)} is already in a team, at ${earlier.place}. Keep one.`);
    }
    mentionOf.set(student, mention);
  }
  const everyone = [...students, ...strangers.values()].sort(byId);
  return [...groupBy(everyone, (student) => mentionOf.get(student)?.team ?? student).values()].map((members) => {
    const mentions = members.map((member) => mentionOf.get(member));
    if (members.length > MAX_TEAM_SIZE) {
      throw new InputError(`${mentions[0]?.place}: this team has more than the limit of ${MAX_TEAM_SIZE} students.`);
    }
    const names = members.flatMap(
      ({ name }, at) => [mentions[at]?.name, name, mentions[at]?.text].find(isFullName) ?? [],
    );
    return { members, partners: members.length > 1 && names.length > 0 ? names.map(firstNameFirst) : undefined };
  });
}

/** Nobody is marked down for leaving a username or a number out of a comment. */
function isFullName(text: string | undefined): boolean {
  return text !== undefined && /\S \S/.test(text) && !/[\d_@]| - /.test(text);
}

/** A row a student, with a column that names the team; or a row a team, with a column a partner. */
function mentionsIn(table: Table): Mention[] {
  const team = findColumn(table, ...TEAM_KEYS);
  const members = columnsLike(table, MEMBER);
  const numbered = columnsLike(table, /^(?:student|partner|member)(?:\d+|[a-z])(?:id|name)?$/);
  if (members.length > 1 && (team < 0 || numbered.length > 0)) {
    return table.rows.flatMap((row) =>
      members
        .map((column) => ({ team: row.place, text: cellAt(row, column), place: row.place }))
        .filter(({ text }) => text),
    );
  }
  const student = findColumn(table, ...STUDENT_KEYS);
  if (team < 0 || student < 0)
    throw missingColumn(table, 'the columns "team" and "student", or "partner 1" and "partner 2"');
  const name = findColumn(table, "name", "studentname", "fullname");
  return table.rows
    .filter((row) => cellAt(row, team) !== "" && cellAt(row, student) !== "")
    .map((row) => ({
      team: cellAt(row, team).toLowerCase(),
      text: cellAt(row, student),
      place: row.place,
      name: cellAt(row, name),
    }));
}
