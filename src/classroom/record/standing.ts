import type { Pairing } from "../../grading/results.js";
import { wordsKey } from "../../solution/judge/words-key.js";
import type { ClassSubmission } from "../class-results.js";
import { ADJUST, LATE, TOTAL } from "../decisions/overrides.js";
import type { Entry, EntryOf, Work } from "./record-schema.js";

/** The record's decisions that have not been undone, ready to be looked up. */
export class Standing {
  private readonly faults = new Map<string, EntryOf<"fault">>();
  private readonly pairings = new Map<string, EntryOf<"pairing">>();
  /** The list of comments, each in its latest words. */
  readonly comments = new Map<string, EntryOf<"comment">>();
  private readonly personal = new Map<string, { entry: Entry; work: Work; order: number }[]>();

  constructor(record: readonly Entry[]) {
    for (const [order, entry] of record.entries()) {
      if (entry.undone !== undefined) continue;
      if (entry.kind === "fault") this.faults.set(faultKey(entry.check, entry.fault), entry);
      else if (entry.kind === "pairing") this.pairings.set(pairingKey(entry), entry);
      else if (entry.kind === "comment") this.comments.set(entry.comment, entry);
      for (const work of worksOf(entry)) {
        const list = this.personal.get(work.id) ?? [];
        this.personal.set(work.id, list);
        list.push({ entry, work, order });
      }
    }
  }

  onFault(check: string, fault: string): EntryOf<"fault"> | undefined {
    return this.faults.get(faultKey(check, fault));
  }

  onPairing(pairing: Pairing): EntryOf<"pairing"> | undefined {
    return this.pairings.get(pairingKey(pairing));
  }

  /** Oldest first. A decision about a team's work holds for every partner. */
  about({ id, team = [id], hash }: ClassSubmission): { current: Entry[]; ofOtherFiles: Entry[] } {
    const all = team
      .flatMap((member) => this.personal.get(member) ?? [])
      .filter(({ entry, work }) => work.id === id || !isPersonal(entry))
      .sort((a, b) => a.order - b.order);
    const current = new Set(
      all.flatMap(({ entry, work }) => (work.hash === hash || outlastsFiles(entry) ? entry : [])),
    );
    const ofOtherFiles = new Set(all.flatMap(({ entry }) => (current.has(entry) ? [] : entry)));
    return { current: [...current], ofOtherFiles: [...ofOtherFiles] };
  }

  /** The points that were given to the student, oldest first. */
  linesAbout(submission: ClassSubmission) {
    return this.about(submission).current.flatMap((entry) =>
      entry.kind === "points" ? entry.lines.map((line) => ({ ...line, reason: entry.reason })) : [],
    );
  }
}

export function worksOf(entry: Entry): Work[] {
  if (entry.kind === "points") return entry.students;
  return entry.kind === "mend" || entry.kind === "placement" ? [entry.student] : [];
}

export function faultKey(check: string, fault: string): string {
  return JSON.stringify([check, fault]);
}

export function pairingKey({ said, means }: Pairing): string {
  return JSON.stringify([wordsKey(said), means]);
}

function isPersonal(entry: Entry): boolean {
  return entry.kind === "points" && entry.lines.some(({ check }) => check === TOTAL || check === ADJUST);
}

/** A late penalty, and points that were added or taken, are not about what the files hold. */
function outlastsFiles(entry: Entry): boolean {
  return entry.kind === "points" && entry.lines.every(({ check }) => check === ADJUST || check === LATE);
}
