import { groupBy } from "../../statistics/tally.js";
import type { Identity } from "./identity.js";
import { looseId, looseNameKeys, nameKey, namesClash } from "./name-keys.js";
import { ownIdTest, ownKey } from "./own-ids.js";
import { firstNameFirst, type Person } from "./roster.js";

export type { Identity };

interface Matches<Student> {
  matched: Map<Student, Person>;
  /** Students and rows that fit more than one of the other side, and so are given to none. */
  contested: Set<Student | Person>;
}

/** Pairs students with rows by the surest evidence first. A pair is made only where neither has another candidate. */
export function matchPeople<Student extends Identity>(students: Student[], people: Person[]): Matches<Student> {
  const matched = new Map<Student, Person>();
  const contested = new Set<Student | Person>();
  const done = new Set<Student | Person>();
  for (const rule of rulesFor(students, people)) {
    const keyed = people.flatMap((person) =>
      done.has(person) ? [] : rule.person(person).map((key) => ({ key, person })),
    );
    const index = groupBy(keyed, ({ key }) => key);
    index.delete("");
    const pairs = students.flatMap((student) => {
      const keys = done.has(student) ? [] : rule.student(student);
      const candidates = new Set(keys.flatMap((key) => index.get(key)?.map(({ person }) => person) ?? []));
      return [...candidates].filter((person) => rule.allows(student, person)).map((person) => ({ student, person }));
    });
    const ofStudent = groupBy(pairs, ({ student }) => student);
    const ofPerson = groupBy(pairs, ({ person }) => person);
    for (const { student, person } of pairs) {
      done.add(student).add(person);
      if (ofStudent.get(student)?.length === 1 && ofPerson.get(person)?.length === 1) matched.set(student, person);
      else contested.add(student).add(person);
    }
  }
  return { matched, contested };
}

interface Rule {
  student(student: Identity): string[];
  person(person: Person): string[];
  allows(student: Identity, person: Person): boolean;
}

/** A row that the instructor has tied, or that has the download's own kind of id, is matched by that alone. */
function isOpen(student: Identity, person: Person): boolean {
  return person.link === "" && (person.own === undefined || person.own.lms !== student.lms);
}

/** The numbers in these downloads are internal, and may equal somebody else's student number by chance. */
function isInternalId({ lms }: Identity): boolean {
  return lms === "d2l" || lms === "canvas" || lms === "moodle";
}

function namesAgree(student: Identity, person: Person): boolean {
  return spellings(student).some((name) => looseNameKeys(person.name).includes(looseNameKeys(name)[0] ?? ""));
}

function idsOf({ ids }: Person): string[] {
  return ids.flatMap((id) => [id, id.replace(/@.*/s, "")]).map(looseId);
}

/** Some D2L sites put a username before the name, or a student number after it. */
function d2lAffixes({ lms, name }: Identity): { id: string; rest: string }[] {
  const words = lms === "d2l" ? name.split(" ").filter((word) => word !== "-") : [];
  if (words.length < 2) return [];
  const bare = (word = ""): string => word.replace(/[()[\]]/g, "");
  return [
    { id: bare(words[0]), rest: words.slice(1).join(" ") },
    { id: bare(words.at(-1)), rest: words.slice(0, -1).join(" ") },
  ];
}

function spellings(student: Identity): string[] {
  const plain = d2lAffixes(student).filter(({ id }) => /\d/.test(id) || student.name.startsWith(`${id} - `));
  return [student.name, ...plain.map(({ rest }) => rest)].map(firstNameFirst);
}

function rulesFor(students: Identity[], people: Person[]): Rule[] {
  const isOwnId = ownIdTest(students, people);
  const rows = new Set(people.map(({ ids }) => ids.join("\n")));
  const hasRosterIds = students.some(({ rosterIds = [] }) => rosterIds.length > 0 && rows.has(rosterIds.join("\n")));
  // Where this table has the ids that the class was graded with, a row with other ids is a namesake's.
  const mayGoByName = (student: Identity, person: Person): boolean =>
    isOpen(student, person) && !(hasRosterIds && student.rosterIds?.length && person.ids.length > 0);
  return [
    { student: ({ id }) => [looseId(id)], person: ({ link }) => [looseId(link)], allows: () => true },
    { ...SAME_ROW, allows: (student, { link, name }) => link === "" && !namesClash(student.name, name) },
    {
      student: (student) => [ownKey(student)],
      person: ({ own }) => (own ? [ownKey(own)] : []),
      allows: (student, person) => person.link === "" && isOwnId(student, person),
    },
    ...BY_ID,
    ...BY_NAME.map((rule) => ({ ...rule, allows: mayGoByName })),
  ];
}

/** Two tables may number students differently, so an id from the roster yields to a name that denies it. */
function isUndenied(student: Identity, person: Person): boolean {
  const hasRosterName = student.rosterIds !== undefined && student.name !== student.id;
  return isOpen(student, person) && !(hasRosterName && namesClash(student.name, person.name));
}

type Keys = Omit<Rule, "allows">;

const SAME_ROW: Keys = {
  student: ({ rosterIds = [] }) => [rosterIds.join("\n")],
  person: ({ ids }) => [ids.join("\n")],
};

const BY_ID: Rule[] = [
  {
    student: (student) => [...(isInternalId(student) ? [] : [student.id]), ...(student.rosterIds ?? [])],
    person: ({ ids }) => ids,
    allows: isUndenied,
  },
  {
    student: (student) => [...(isInternalId(student) ? [] : [student.id]), ...(student.rosterIds ?? [])].map(looseId),
    person: idsOf,
    allows: isUndenied,
  },
  {
    student: ({ id }) => [looseId(id)],
    person: idsOf,
    allows: (student, person) =>
      isOpen(student, person) && (person.name === "" ? student.lms !== "d2l" : namesAgree(student, person)),
  },
  {
    student: (student) => d2lAffixes(student).map(({ id }) => looseId(id)),
    person: idsOf,
    allows: (student, person) =>
      isOpen(student, person) &&
      d2lAffixes(student).some(
        ({ id, rest }) =>
          idsOf(person).includes(looseId(id)) &&
          (person.name === "" ? /\d/.test(id) : namesAgree({ id, name: rest }, person)),
      ),
  },
];

const BY_NAME: Keys[] = [
  {
    // Canvas's run-together names cannot say which word came first.
    student: (student) => (student.lms === "canvas" ? [] : spellings(student).map(nameKey)),
    person: ({ name }) => [nameKey(name)],
  },
  { student: (student) => spellings(student).flatMap(looseNameKeys), person: ({ name }) => looseNameKeys(name) },
];
