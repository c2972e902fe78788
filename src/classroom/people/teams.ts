import { InputError } from "../../engine/errors.js";
import { groupBy } from "../../statistics/tally.js";
import type { HandIn } from "../downloads/hand-ins.js";
import { byId } from "../order.js";
import { type Enrolment, readAllTeams } from "./class-files.js";
import { listClass } from "./class-list.js";
import { firstNameFirst } from "./roster.js";
import { label, type Student, studentFinder, unknownStudent } from "./students.js";
import type { Mention } from "./teams-file.js";

/** Students who share one grade. Someone who works alone is a team of one. */
export interface Team {
  members: Student[];
  /** The names that the team's author comments must give. */
  partners?: string[] | undefined;
}

const MAX_TEAM_SIZE = 20;

/** Puts everyone in a team: the one in the teams file, or the group under whose name the LMS filed their work. */
export async function formTeams(
  handIns: HandIn[],
  roster: Enrolment | undefined,
  files: readonly string[],
  warn: (text: string) => void,
): Promise<Team[]> {
  const mentions = await readAllTeams(files);
  const { students, groupWork } = listClass(handIns, roster, mentions, warn);
  const mentionOf = findMentioned(mentions, students, roster !== undefined, warn);
  const teamOf = new Map([...mentionOf].map(([student, { team }]) => [student, team]));
  for (const { handIn, team, members = [] } of groupWork) {
    const joined = team ?? teamOfGroup(handIn, members, mentionOf);
    for (const member of members) teamOf.set(member, joined);
    const carrier = [...teamOf].find(([student, own]) => own === joined && student.handIn === undefined)?.[0];
    if (carrier === undefined) {
      throw new InputError(`Every member of "${handIn.name}" has work of their own beside the group's. Remove one.`);
    }
    carrier.handIn = handIn;
  }
  for (const student of teamOf.keys()) student.unknownGroup = undefined;
  for (const doubt of students.flatMap(partnersWanted)) warn(doubt);
  const everyone = [...new Set([...students, ...mentionOf.keys()])].sort(byId);
  const teams = groupBy(everyone, (student) => teamOf.get(student) ?? student);
  return [...teams.values()].map((members) => teamWith(members, mentionOf));
}

/** Without a roster, a partner who handed in nothing is known from the teams file alone. */
function findMentioned(
  mentions: Mention[],
  students: Student[],
  hasRoster: boolean,
  warn: (text: string) => void,
): Map<Student, Mention> {
  const find = studentFinder(students);
  const strangers = new Map<string, Student>();
  const mentionOf = new Map<Student, Mention>();
  for (const mention of mentions) {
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
  return mentionOf;
}

/** A roster's group is a team of its own, unless the teams file puts its members in one. */
function teamOfGroup({ name }: HandIn, members: Student[], mentionOf: Map<Student, Mention>): string {
  const [first, ...rest] = members.flatMap((member) => mentionOf.get(member) ?? []);
  const other = rest.find(({ team }) => team !== first?.team);
  if (other === undefined) return first?.team ?? `\0${name}`;
  throw new InputError(
    `${other.place}: "${other.text}" is in the group "${name}" with "${first?.text}", but in another team here. Keep one.`,
  );
}

function partnersWanted(student: Student): string[] {
  if (student.unknownGroup === undefined) return [];
  return [
    `The work of ${label(student)} is filed under "${student.unknownGroup}", which looks like a group. To give its other members the grade, list them with --teams. If it is only another name, list the student there alone.`,
  ];
}

function teamWith(members: Student[], mentionOf: Map<Student, Mention>): Team {
  const mentions = members.map((member) => mentionOf.get(member));
  const listed = mentions.find((mention) => mention !== undefined);
  if (listed === undefined || members.length === 1) return { members };
  if (members.length > MAX_TEAM_SIZE) {
    throw new InputError(`${listed.place}: this team has more than the limit of ${MAX_TEAM_SIZE} students.`);
  }
  const names = members.flatMap(
    ({ name }, at) => [mentions[at]?.name, name, mentions[at]?.text].find(isFullName) ?? [],
  );
  return { members, partners: names.length > 0 ? names.map(firstNameFirst) : undefined };
}

/** Nobody is marked down for leaving a username or a number out of a comment. */
function isFullName(text: string | undefined): boolean {
  return text !== undefined && /\S \S/.test(text) && !/[\d_@]| - /.test(text);
}
