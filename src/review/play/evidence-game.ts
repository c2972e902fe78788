import type { Assignment } from "../../assignment/assignment.js";
import { InputError } from "../../engine/errors.js";
import { type GradeOptions, refereeSubmission } from "../../grading/grade-submission.js";
import type { Luck } from "../../referee/program.js";
import { type Exchange, transcriptTo } from "../../referee/session.js";
import { groupBy } from "../../statistics/tally.js";

/** One turn of a graded game: what to type, the luck to give with it, and what the grader then saw. */
export interface Move {
  typed: string | undefined;
  luck: Luck | undefined;
  output: string;
}

/** The game in a check's evidence, as far as its marked line. Only grading again tells its luck. */
export async function evidenceGame(
  assignment: Assignment,
  folder: string,
  options: GradeOptions,
  check: string,
): Promise<{ index: number; moves: Move[] }> {
  const { grade, referee } = await refereeSubmission(assignment, { path: folder }, options);
  const evidence = grade.checks.find(({ id }) => id === check)?.evidence;
  const session = referee.sessions.find(({ index }) => index === evidence?.index);
  if (evidence === undefined || session === undefined) {
    throw new InputError("That game did not come again, as this program's dice cannot be seeded. Start a new game.");
  }
  // The evidence ends within its last turn, so that turn is the first whose transcript holds the evidence's last lines.
  const ending = evidence.lines.slice(evidence.lines[0]?.startsWith("(") ? 1 : 0);
  const last = session.exchanges.findIndex((exchange) => holds(transcriptTo({ exchange }).lines, ending));
  return { index: session.index, moves: session.exchanges.slice(0, last + 1 || undefined).flatMap(movesOf) };
}

function holds(lines: readonly string[], part: readonly string[]): boolean {
  return lines.some((_, from) => part.every((line, at) => lines[from + at]?.startsWith(line)));
}

function movesOf({ typed, typedTwice, output, draws }: Exchange): Move[] {
  const bySite = draws && groupBy(draws, ({ site }) => site);
  const luck =
    bySite && [...bySite].map(([site, own]) => ({ sites: [site], fractions: own.map(({ fraction }) => fraction) }));
  return [...(typedTwice ? [{ typed, luck, output: "" }] : []), { typed, luck, output }];
}
