import type { Assignment } from "../assignment/assignment.js";
import { rubricOf } from "../assignment/rubric.js";
import type { Proceedings } from "../referee/proceedings.js";
import type { OpenedProgram } from "../runners/contract.js";
import { heldForReview } from "./held-for-review.js";
import type { Grade } from "./results.js";
import { checkRuns } from "./runs-check.js";
import { scoreChecks, totalOf } from "./scoring.js";

export interface ProgramGradeOptions {
  seed: number;
  /** The team's names, which each file's opening comment must give. */
  partners?: readonly string[] | undefined;
  replayCommand(index: number): string | undefined;
}

const NOT_REPEATABLE =
  "This program's dice cannot be seeded, so another run may differ. The games shown here are the evidence.";

/** How every grading ends: `compiles` and `runs` are decided, and all the checks are scored. */
export async function conclude(
  assignment: Assignment,
  opened: OpenedProgram,
  proceedings: Proceedings,
  options: ProgramGradeOptions,
): Promise<Grade> {
  const { program, language } = opened;
  if (program === undefined) {
    const kind = language === "none" ? "no program was found" : "does not build";
    proceedings.fail("compiles", { kind, message: opened.problem, details: opened.details });
  } else {
    proceedings.pass("compiles", language === "command" ? "The command starts." : "It builds.");
    checkRuns(proceedings);
  }
  const unsure = proceedings.sessions.find(({ last }) => last.state === "unsure")?.last;
  if (unsure)
    proceedings.doubt("runs", `We could not tell whether the program was waiting: ${unsure.problem}.`, {
      exchange: unsure,
    });

  const rubric = await rubricOf(assignment);
  const leftOut = rubric.filter(({ javaOnly }) => javaOnly && language !== "java" && language !== "none");
  const game = proceedings.sessions.find(({ trial }) => !trial) ?? proceedings.sessions[0];
  const checks = scoreChecks(
    rubric.filter((check) => !leftOut.includes(check)),
    {
      ledger: proceedings,
      unplayable: proceedings.unplayable,
      anyGame: game && { exchange: game.last },
      replayCommand: program?.repeatable ? options.replayCommand : () => undefined,
    },
  );
  const notes = [...opened.notes];
  if (leftOut.length > 0)
    notes.push(`Left out of the total, as they need Java source: ${leftOut.map(({ id }) => id).join(", ")}.`);
  if (program?.repeatable === false) notes.push(NOT_REPEATABLE);
  const { gamesPlayed, readings } = proceedings;
  const grade = { ...totalOf(checks), gamesPlayed, language, readings, notes, checks };
  return heldForReview(grade, opened, proceedings.sessions);
}
