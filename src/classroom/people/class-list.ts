import type { HandIn } from "../downloads/hand-ins.js";
import type { Enrolment } from "./class-files.js";
import { groupBehind, groupsIn, matchGroups } from "./groups.js";
import { matchPeople } from "./matching.js";
import type { Person } from "./roster.js";
import { label, type Student, studentFinder, whyUnmatched } from "./students.js";
import type { Mention } from "./teams-file.js";

/** Work that the LMS filed under a group's name, with the roster's `members` or the `team` of the teams file. */
export interface GroupWork {
  handIn: HandIn;
  members?: Student[];
  team?: string;
}

interface ClassList {
  students: Student[];
  groupWork: GroupWork[];
}

type Author = Student & { handIn: HandIn };

/** Everyone who handed something in, and everyone else on the roster. A group is not a student. */
export function listClass(
  handIns: HandIn[],
  roster: Enrolment | undefined,
  mentions: readonly Mention[],
  warn: (text: string) => void,
): ClassList {
  const authors = handIns.map((handIn): Author => {
    const { id, name, lms, rivalId } = handIn;
    return { id, name, lms, rivalId, handIn };
  });
  const { people = [], testAccounts = [] } = roster ?? {};
  const { matched, contested } = matchPeople(authors, [...people, ...testAccounts]);
  const unmatched = authors.filter((author) => !matched.has(author) && !contested.has(author));
  const groups = groupsIn(people);
  const inRoster = matchGroups(unmatched, groups.keys());
  const inTeamsFile = namedTeams(
    unmatched.filter((author) => !inRoster.has(author)),
    mentions,
  );
  const students: Student[] = authors.filter((author) => !inRoster.has(author) && !inTeamsFile.has(author));
  const studentOf = new Map<Person, Student>();
  for (const student of students) {
    const person = matched.get(student as Author);
    if (person !== undefined) studentOf.set(person, identify(student, person));
    else if (roster) warn(`${label(student)} ${whyUnmatched(student, contested.has(student as Author), "the roster")}`);
  }
  const taken = new Set(students.map(({ id }) => id));
  // A contested row may be the author of a submission, so it is not called missing.
  for (const person of people.filter((person) => !studentOf.has(person) && !contested.has(person))) {
    const student = withoutWork(person, taken);
    taken.add(student.id);
    students.push(student);
    studentOf.set(person, student);
  }
  const membersOf = (group: string) => groups.get(group)?.flatMap((person) => studentOf.get(person) ?? []) ?? [];
  const groupWork = [
    ...[...inRoster].map(([{ handIn }, group]) => ({ handIn, members: membersOf(group) })),
    ...[...inTeamsFile].map(([{ handIn }, team]) => ({ handIn, team })),
  ];
  return { students, groupWork };
}

function namedTeams(authors: Author[], mentions: readonly Mention[]): Map<Author, string> {
  const named = matchGroups(
    authors,
    mentions.map(({ team }) => team),
  );
  // A team may be called after a member, and a Canvas group's work has a member's id.
  const isMember = (author: Author, team: string): boolean =>
    mentions.some((mention) => mention.team === team && studentFinder([author])(mention.text, mention.place));
  return new Map([...named].filter(([author, team]) => !isMember(author, team)));
}

function identify(student: Student, person: Person): Student {
  const unknownGroup = groupBehind(student, person);
  const section = person.section || undefined;
  return Object.assign(student, { name: person.name || student.name, rosterIds: person.ids, unknownGroup, section });
}

function withoutWork({ ids, name, own, section }: Person, taken: ReadonlySet<string>): Student {
  let id = ids[0] ?? name;
  while (taken.has(id)) id += "-missing";
  return {
    id,
    name: name || id,
    lms: own?.id === id ? own.lms : undefined,
    rosterIds: ids,
    section: section || undefined,
  };
}
