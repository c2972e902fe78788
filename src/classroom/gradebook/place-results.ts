import type { Row } from "../../files/table.js";
import { isWorkName } from "../../submission/file-kinds.js";
import type { ClassResults, ClassSubmission } from "../class-results.js";
import { groupBehind, groupsIn, matchGroups } from "../people/groups.js";
import { matchPeople } from "../people/matching.js";
import type { Person, Roster } from "../people/roster.js";
import { label, whyUnmatched } from "../people/students.js";
import type { Unsettled } from "./export-summary.js";

/** A student's row, with the result that belongs in it or else the reason for having none. */
interface Placement {
  row: Row;
  id: string;
  name: string;
  result?: ClassSubmission;
  /** Follows the student's name. */
  doubt?: string;
}

const NO_RESULT = "has no result. If they handed in nothing, grade with --roster to give them 0.";
const NAMESAKE = "cannot be told from another student, and so has no result.";
const UNDER_REVIEW =
  'is still under review. Answer their questions in "playgrade review". Or fill in overrides.csv, and run "playgrade regrade".';
const OR_TOTAL = 'or set their score with a "total" row in overrides.csv.';

/** Finds whose work each row of a gradebook stands for. */
export function placeResults(
  { submissions, unassigned }: ClassResults,
  { people, testAccounts }: Roster,
): { placements: Placement[]; unplaced: Unsettled[] } {
  const { matched, contested } = matchPeople(submissions, [...people, ...testAccounts]);
  const resultOf = new Map([...matched].map(([result, person]) => [person, result]));
  const isLoose = (result: ClassSubmission): boolean => !matched.has(result) && !contested.has(result);
  // Without a roster, "grade" took a group for a student.
  const groups = groupsIn(people);
  const strangers = submissions.filter((result) => isLoose(result) && result.rosterIds === undefined);
  const groupWork = matchGroups(strangers, groups.keys());
  for (const [result, group] of groupWork) {
    const members = groups.get(group) ?? [];
    if (members.some((member) => resultOf.has(member) || contested.has(member))) groupWork.delete(result);
    else for (const member of members) resultOf.set(member, result);
  }
  const rowless = submissions.filter((result) => !matched.has(result) && !groupWork.has(result));
  const rowlessIds = new Set(rowless.map(({ id }) => id));
  const hasOrphan = unassigned.some(isWorkName) || rowless.some(({ status }) => status !== "missing");
  const inGroup = whyInGroup(matched);

  const doubtOn = (person: Person, result: ClassSubmission | undefined): string | undefined => {
    if (result === undefined) return contested.has(person) ? NAMESAKE : (inGroup ?? NO_RESULT);
    if (result.status !== "missing") return result.status === "needs-review" ? UNDER_REVIEW : undefined;
    if (hasOrphan) {
      return `seems to have handed in nothing, but unmatched work may be theirs. Match that work to its student or remove it, ${OR_TOTAL}`;
    }
    if (!result.team?.some((id) => rowlessIds.has(id))) return inGroup;
    return `has a partner who is not in the gradebook, and who may have handed in their work. Grade with --roster, ${OR_TOTAL}`;
  };
  const placements = people.map((person): Placement => {
    const result = resultOf.get(person);
    const id = (result !== undefined && matched.has(result) ? result.id : person.ids[0]) ?? person.name;
    const who = { row: person.row, id, name: person.name || (result?.name ?? id) };
    const doubt = doubtOn(person, result);
    return doubt === undefined ? { ...who, result } : { ...who, doubt };
  });
  const unplaced = rowless.map((result) => {
    const message = `${label(result)} ${whyUnmatched(result, contested.has(result), "the gradebook")}`;
    return { id: result.id, name: result.name, message };
  });
  return { placements, unplaced };
}

/** While a group's members are not known, anybody who seems to have handed in nothing may be one. */
function whyInGroup(matched: Map<ClassSubmission, Person>): string | undefined {
  const [group, other] = [...matched].flatMap(([result, person]) => {
    const isAsDownloaded = result.rosterIds === undefined && result.team === undefined;
    return result.unknownGroup ?? (isAsDownloaded ? groupBehind(result, person) : undefined) ?? [];
  });
  if (group === undefined) return undefined;
  const which = other === undefined ? `the group "${group}"` : `a group, such as "${group}"`;
  return `handed in nothing under their own name, but may be in ${which}. List each group's members with --teams, ${OR_TOTAL}`;
}
