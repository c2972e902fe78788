import type { Identity } from "./identity.js";
import { isSamePerson, nameKey } from "./name-keys.js";
import type { Person } from "./roster.js";

/** An id together with the LMS that gave it. Blackboard's usernames come in either case. */
export function ownKey({ lms, id }: Pick<Identity, "lms" | "id">): string {
  return `${lms}:${id.toLowerCase()}`;
}

/**
 * Whether the number in a download's name is really the id of the row that has the same number. Moodle puts a group's
 * number where a participant's would be, and a Canvas name can hold several numbers.
 */
export function ownIdTest(students: Identity[], people: Person[]): (student: Identity, person: Person) => boolean {
  const rows = new Map(people.flatMap((person) => (person.own ? [[ownKey(person.own), person] as const] : [])));
  const groups = new Set(people.flatMap(({ group }) => nameKey(group) || []));
  const asDownloaded = students.filter(({ lms, rosterIds }) => lms === "moodle" && rosterIds === undefined);
  const pairs = asDownloaded.flatMap((student) => {
    const row = rows.get(ownKey(student));
    return row === undefined ? [] : { student, row };
  });
  // An assignment is for groups or for individuals. Among individuals, one may have changed their name.
  const mostAgree = pairs.filter(({ student, row }) => isNamedAs(student, row)).length > pairs.length / 2;
  const hasOnlyNumbers = pairs.length === asDownloaded.length && people.every(({ name }) => name === "");
  const isIndividual = groups.size === 0 && (mostAgree || hasOnlyNumbers);
  return (student, person) => {
    const { lms, id, name, rivalId, rosterIds } = student;
    if (rosterIds?.includes(id)) return true;
    if (lms !== "moodle") return !rivalId || !rows.has(ownKey({ lms, id: rivalId })) || isNamedAs(student, person);
    if (rosterIds !== undefined) return isNamedAs(student, person);
    return !groups.has(nameKey(name)) && (isIndividual || isNamedAs(student, person));
  };
}

function isNamedAs({ id, name }: Identity, person: Person): boolean {
  const word = (text: string): string => nameKey(text.replace(/\d+$/, ""));
  // Under blind marking everybody is a "Participant", in the site's language.
  const isAnonymous = name === `Participant ${id}` || word(name) === word(person.own?.cell ?? "");
  if (isAnonymous) return true;
  // Either may have more words: a middle name, or the "Group-Member" of an older Moodle.
  return person.name !== "" && (isSamePerson(name, person.name) || isSamePerson(person.name, name));
}
