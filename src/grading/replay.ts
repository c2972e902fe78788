import type { Assignment } from "../assignment/assignment.js";
import { InputError } from "../engine/errors.js";
import { transcriptTo } from "../referee/session.js";
import type { ProgramSource } from "../runners/contract.js";
import { type GradeOptions, refereeSubmission } from "./grade-submission.js";

interface Replay {
  lines: { text: string; faults: string[] }[];
  repeatable: boolean;
}

/** Each game's moves depend on what earlier games taught the grader, so the whole grading is run again. */
export async function replayGame(
  assignment: Assignment,
  source: ProgramSource,
  options: GradeOptions,
  index: number,
): Promise<Replay> {
  const { grade, referee } = await refereeSubmission(assignment, source, options);
  const session = referee.sessions.find((played) => played.index === index);
  if (session === undefined) {
    const { length } = referee.sessions;
    const mend = length === 0 ? 'The program does not build: "playgrade check" shows why.' : `Use 0 to ${length - 1}.`;
    throw new InputError(`This grading has no game ${index}. ${mend}`);
  }
  const lines = transcriptTo({ exchange: session.last }).lines.map((text) => ({ text, faults: [] as string[] }));
  for (const { id } of grade.checks) {
    for (const { at, message } of referee.verdictOn(id).faults) {
      if (at?.exchange.session === session) lines[transcriptTo(at).marked]?.faults.push(`${id}: ${message}`);
    }
  }
  return { lines, repeatable: referee.repeatable };
}
