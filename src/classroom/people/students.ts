import { createHash } from "node:crypto";
import { InputError } from "../../engine/errors.js";
import { printable } from "../../files/printable.js";
import { groupBy } from "../../statistics/tally.js";
import type { HandIn } from "../downloads/hand-ins.js";
import type { Identity } from "./matching.js";
import { looseId, looseNameKeys, nameKey } from "./name-keys.js";
import { firstNameFirst, LINK_HEADING } from "./roster.js";

export interface Student extends Identity {
  section?: string | undefined;
  handIn?: HandIn;
  unknownGroup?: string | undefined;
}

export function label({ id, name }: Identity): string {
  return id === name ? id : `${name} (${id})`;
}

export function labels(students: readonly Identity[], most = students.length): string {
  const more = students.length > most ? ` and ${students.length - most} more` : "";
  return students.slice(0, most).map(label).join(", ") + more;
}

export function whyUnmatched({ id, name, lms }: Identity, contested: boolean, list: string): string {
  const cause = contested ? `cannot be told from another student of that name in ${list}` : `is not in ${list}`;
  const mayBeGroup = lms === "moodle" && !contested;
  const asGroup = mayBeGroup ? ` If it is a group, list its members with --teams, under the team "${name}".` : "";
  return `${cause}. Add a column "${LINK_HEADING}" to it, with ${id} in this student's row.${asGroup}`;
}

/** Finds the student whom a person means by an id or a name. Two candidates are an error. */
export function studentFinder<Known extends Identity>(students: readonly Known[]) {
  const indexes = SPELLINGS.map(({ known, typed }) => {
    const keyed = students.flatMap((student) => [...new Set(known(student))].map((key) => ({ key, student })));
    return { typed, index: groupBy(keyed, ({ key }) => key) };
  });
  return (text: string, place: string): Known | undefined => {
    for (const { typed, index } of indexes) {
      const found = index.get(typed(text) || "\0")?.map(({ student }) => student) ?? [];
      if (found.length === 1) return found[0];
      if (found.length > 1)
        throw new InputError(`${place}: "${text}" could be ${found.map(label).join(" or ")}. Use the id.`);
    }
    return undefined;
  };
}

export function unknownStudent(text: string, place: string): InputError {
  const mend = /^\d[.,]?\d*E\+\d+$/i.test(text)
    ? "A spreadsheet has rounded the id: format the column as text, and type it again."
    : "Use the student's id in the download or the roster, or their full name.";
  return new InputError(`${place}: there is no student "${text.slice(0, 80)}" in this class. ${mend}`);
}

/** A name for each student's files, by id, that is safe and distinct on every file system. */
export function slugsOf(students: readonly Identity[]): Map<string, string> {
  const folded = groupBy(students, ({ id }) => id.toLowerCase());
  return new Map(
    students.map(({ id }) => {
      const safe = id.replace(/[^\p{L}\p{N}_-]+|^-/gu, "_").replace(/(?<=^.{48}).+/su, "");
      if (safe === id && folded.get(id.toLowerCase())?.length === 1) return [id, id];
      return [id, `${safe}-${createHash("sha256").update(id).digest("hex").slice(0, 8)}`];
    }),
  );
}

const SPELLINGS: { known(student: Identity): string[]; typed(text: string): string }[] = [
  // As our own tables spell it.
  { known: ({ id }) => [printable(id)], typed: (text) => text },
  { known: ({ id }) => [id.replace(/\s/g, " ").trim()], typed: (text) => text },
  { known: ({ id, rosterIds = [] }) => [id, ...rosterIds].map(looseId), typed: looseId },
  { known: ({ name }) => [nameKey(firstNameFirst(name))], typed: (text) => nameKey(firstNameFirst(text)) },
  { known: ({ name }) => looseNameKeys(name), typed: (text) => looseNameKeys(text)[0] ?? "" },
  // Canvas gives only last name and first name run together.
  { known: ({ name }) => [looseNameKeys(name)[0] ?? ""], typed: (text) => looseNameKeys(text)[1] ?? "" },
];
