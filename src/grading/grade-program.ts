import { type JavaSource, parseJava } from "../referee/java/source.js";
import { Referee } from "../referee/referee.js";
import { pastStrayReads, waitsUnasked } from "../referee/stray-reads.js";
import type { OpenedProgram } from "../runners/contract.js";
import type { Assignment } from "./assignment.js";
import type { Grade } from "./results.js";
import { graderOf, rubricOf } from "./rubric.js";
import { checkRuns } from "./runs-check.js";
import { scoreChecks, totalOf } from "./scoring.js";

interface ProgramGradeOptions {
  seed: number;
  /** The team's names, which each file's opening comment must give. */
  partners?: readonly string[] | undefined;
  replayCommand(index: number): string | undefined;
}

interface Grading {
  grade: Grade;
  referee: Referee;
}

const NOT_REPEATABLE =
  "This program's dice cannot be seeded, so another run may differ. The games shown here are the evidence.";

const STRAY_READ =
  "The program waits for a line that it does not use, as a spare nextLine() does. We typed past it, at no cost to you.";

/** Runs a game's checks on a program that has been built, or has failed to build. */
export async function gradeProgram(
  assignment: Assignment,
  opened: OpenedProgram,
  options: ProgramGradeOptions,
): Promise<Grading> {
  const plain = await gradeOnce(assignment, opened, options);
  if (opened.program === undefined || !(await mayHaveStrayRead(assignment, plain))) return plain;
  // One swallowed line puts every later answer out of step, and the faults that follow are of our making.
  const patient = { ...opened, program: pastStrayReads(opened.program), notes: [...opened.notes, STRAY_READ] };
  const second = await gradeOnce(assignment, patient, options);
  return passesOf(second) > passesOf(plain) ? second : plain;
}

async function mayHaveStrayRead({ game }: Assignment, { grade, referee }: Grading): Promise<boolean> {
  const { checks } = await graderOf(game);
  const inPlay = (id: string): boolean => checks.some((check) => check.id === id && !check.javaOnly);
  return (
    grade.checks.some(({ id, status }) => status !== "pass" && inPlay(id)) &&
    // A trial may leave any program waiting, by typing half an answer.
    referee.sessions.some(({ trial, exchanges }) => (!trial || referee.unplayable) && exchanges.some(waitsUnasked)) &&
    // A second round of hangs would pass the limit on what they may cost.
    referee.sessions.every(({ last }) => last.state !== "hung" && last.state !== "unsure")
  );
}

function passesOf({ grade }: Grading): number {
  return grade.checks.filter(({ status }) => status === "pass").length;
}

async function gradeOnce(
  assignment: Assignment,
  opened: OpenedProgram,
  options: ProgramGradeOptions,
): Promise<Grading> {
  const { program, language } = opened;
  const grader = await graderOf(assignment.game);
  let parsing: Promise<JavaSource> | undefined;
  const source = (): Promise<JavaSource> => {
    parsing ??= parseJava(opened.sources);
    return parsing;
  };
  const java = program?.classes && { classes: program.classes, source };
  const referee = new Referee({ ...assignment, ...options }, grader, program, java);
  try {
    if (language === "java" && grader.readSource) grader.readSource(referee, await source());
    if (program === undefined) {
      const kind = language === "none" ? "no program was found" : "does not build";
      referee.fail("compiles", { kind, message: opened.problem, details: opened.details });
    } else {
      referee.pass("compiles", language === "command" ? "The command starts." : "It builds.");
      await grader.play(referee);
      checkRuns(referee);
      referee.wording.report(referee);
    }
  } finally {
    (await parsing)?.close();
  }
  const unsure = referee.sessions.find(({ last }) => last.state === "unsure")?.last;
  if (unsure) referee.doubt("runs", `We could not tell whether the program was waiting: ${unsure.problem}.`);

  const rubric = await rubricOf(assignment);
  const leftOut = rubric.filter(({ javaOnly }) => javaOnly && language !== "java" && language !== "none");
  const checks = scoreChecks(
    rubric.filter((check) => !leftOut.includes(check)),
    {
      ledger: referee,
      unplayable: referee.unplayable,
      replayCommand: program?.repeatable ? options.replayCommand : () => undefined,
    },
  );
  const notes = [...opened.notes];
  if (leftOut.length > 0)
    notes.push(`Left out of the total, as they need Java source: ${leftOut.map(({ id }) => id).join(", ")}.`);
  if (program?.repeatable === false) notes.push(NOT_REPEATABLE);
  const { sessions, readings } = referee;
  return { grade: { ...totalOf(checks), gamesPlayed: sessions.length, language, readings, notes, checks }, referee };
}
