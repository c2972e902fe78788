import { ADJUST, TOTAL } from "../../classroom/decisions/overrides.js";
import type { Entry } from "../../classroom/record/record-schema.js";
import { faultKey, pairingKey } from "../../classroom/record/standing.js";
import { InputError } from "../../engine/errors.js";
import type { ClassState } from "./class-state.js";

/** The change was made on a page that no longer showed the class as it is. Nothing was saved. */
export class Conflict extends InputError {}

/** Two tabs may decide different things freely. Of two that decide the same thing, the later is told. */
export function requireNoRival(entries: readonly Entry[], seen: number, state: ClassState): void {
  const subjects = new Set(entries.flatMap((entry) => subjectsOf(entry, state)));
  const unseen = state.record.slice(seen).filter(({ undone }) => undone === undefined);
  if (unseen.some((entry) => subjectsOf(entry, state).some((subject) => subjects.has(subject)))) {
    throw new Conflict(
      "This was decided in another tab in the meantime, so yours was not saved. Save again to replace it.",
    );
  }
}

function subjectsOf(entry: Entry, { byId }: ClassState): string[] {
  const teamOf = (id: string): string => byId.get(id)?.team?.[0] ?? id;
  const subject = (...parts: unknown[]): string => JSON.stringify([entry.kind, ...parts]);
  switch (entry.kind) {
    case "points":
      return entry.students.flatMap(({ id }) =>
        entry.lines.map(({ check }) => subject(check === TOTAL || check === ADJUST ? id : teamOf(id), check)),
      );
    case "fault":
      return [subject(faultKey(entry.check, entry.fault))];
    case "pairing":
      return [subject(pairingKey(entry))];
    case "comment":
      return [subject(entry.comment)];
    case "placement":
      return [subject(teamOf(entry.student.id), entry.comment, entry.file, entry.line)];
    case "mend":
      return [subject(teamOf(entry.student.id))];
  }
}
