import type { Assignment } from "../assignment/assignment.js";
import { graderOf } from "../assignment/rubric.js";
import { shellWord } from "../files/printable.js";
import { warmUpParser } from "../referee/java/source.js";
import type { Proceedings } from "../referee/proceedings.js";
import { likeness } from "../referee/referee.js";
import type { ProgramSource } from "../runners/contract.js";
import { openProgram } from "../runners/open-program.js";
import { withinBounds } from "./bounds/within-bounds.js";
import { gradeProgram } from "./grade-program.js";
import type { Grade, Pairing } from "./results.js";

export interface GradeOptions {
  seed: number;
  sandboxed: boolean;
  /** The team's names, which each file's opening comment must give. */
  partners?: readonly string[] | undefined;
  /** The submission's path as replay commands should give it. */
  replayPath?: string | undefined;
  /** The program's own words that a person has said do not mean the solution's. */
  rejected?: readonly Pairing[] | undefined;
}

export async function gradeSubmission(
  assignment: Assignment,
  source: ProgramSource,
  options: GradeOptions,
): Promise<Grade> {
  return (await refereeSubmission(assignment, source, options)).grade;
}

/** The grade, and the referee that holds every game that was played for it. */
export async function refereeSubmission(
  assignment: Assignment,
  source: ProgramSource,
  options: GradeOptions,
): Promise<{ grade: Grade; referee: Proceedings }> {
  const { limits, starterFiles } = assignment;
  const replayCommand = (index: number): string => replayCommandFor(assignment, source, options, index);
  if (assignment.specification) {
    return (await import("./grade-by-solution.js")).gradeBySolution(assignment, source, { ...options, replayCommand });
  }
  const grader = await graderOf(assignment.game);
  // The JVM takes a while to start. A failure to load is met again where the parser is used.
  if ("path" in source) warmUpParser().catch(() => {});
  const opened = await openProgram(source, {
    sandboxed: options.sandboxed,
    limits,
    starterFiles,
    // C and C++ can be handed a scenario's dice in no other way.
    steerable: (await assignment.scenarioChecks()).length > 0,
    likeness: (opening) => likeness(grader, opening),
  });
  try {
    return await withinBounds(assignment, opened, (bounded) =>
      gradeProgram(assignment, bounded, { ...options, replayCommand }),
    );
  } finally {
    await opened.close();
  }
}

function replayCommandFor(
  { reference }: Assignment,
  source: ProgramSource,
  options: GradeOptions,
  index: number,
): string {
  const asPath = (file: string): string => (file.startsWith("-") ? `./${file}` : file);
  const program = "command" in source ? ["--command", source.command] : [asPath(options.replayPath ?? source.path)];
  const rules = Object.entries(reference.rules ?? {}).flatMap(([name, value]) => ["--rule", `${name}=${value}`]);
  const words = [asPath(reference.source), ...program, ...rules, "--seed", `${options.seed}`, "--index", `${index}`];
  return `playgrade replay ${words.map(shellWord).join(" ")}`;
}
