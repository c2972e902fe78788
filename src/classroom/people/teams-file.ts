import { cellAt, columnsLike, findColumn, halfWidth, missingColumn, readTable } from "../../files/table.js";

const MEMBER = /^(?:student|partner|member)(?:\d+|[a-z])?(?:id|name)?$/;
const STUDENT_KEYS = ["studentid", "id", "username", "orgdefinedid", "loginid", "student", "member", "partner", "name"];
const TEAM_KEYS = ["team", "group", "teamname", "groupname", "teamid", "groupid"];
const KNOWN = new RegExp(`${MEMBER.source}|^(?:${[...STUDENT_KEYS, ...TEAM_KEYS].join("|")})$`);

/** A student as the teams file names them. */
export interface Mention {
  team: string;
  text: string;
  place: string;
  name?: string;
}

/** A row a student, with a column that names the team; or a row a team, with a column a partner. */
export async function readTeams(file: string): Promise<Mention[]> {
  const table = await readTable(file, KNOWN);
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
      team: halfWidth(cellAt(row, team))
        .toLowerCase()
        .replace(/\s+/g, " ")
        .replace(/(?<=.)\.$/, ""),
      text: cellAt(row, student),
      place: row.place,
      name: cellAt(row, name),
    }));
}
