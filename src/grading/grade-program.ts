import type { GameAssignment } from "../assignment/assignment.js";
import { graderOf } from "../assignment/rubric.js";
import { pastStrayReads, STRAY_READ, waitsUnasked } from "../referee/converse/stray-reads.js";
import { reachableText } from "../referee/java/result-use.js";
import { type JavaSource, parseJava } from "../referee/java/source.js";
import { Referee } from "../referee/referee.js";
import type { OpenedProgram } from "../runners/contract.js";
import { conclude, type ProgramGradeOptions } from "./conclude.js";
import { gameExaminer } from "./game-examiner.js";
import { judgeScenarios } from "./judge-scenarios.js";
import type { Grade } from "./results.js";

interface Grading {
  grade: Grade;
  referee: Referee;
}

/** Runs a game's checks on a program that has been built, or has failed to build. */
export async function gradeProgram(
  assignment: GameAssignment,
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

async function mayHaveStrayRead({ game }: GameAssignment, { grade, referee }: Grading): Promise<boolean> {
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
  assignment: GameAssignment,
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
    if (program !== undefined) {
      await grader.play(referee);
      const isUnfinished = grader.checks.some(({ id, javaOnly }) => !javaOnly && referee.isUntested(id));
      const code = java && isUnfinished ? reachableText(await source()) : opened.sources.map(({ text }) => text).join();
      referee.wording.report(referee, code, isUnfinished);
      const scenarios = await assignment.scenarioChecks();
      if (scenarios.length > 0)
        await judgeScenarios(scenarios, referee, gameExaminer(assignment, grader, referee, language));
    }
  } finally {
    (await parsing)?.close();
  }
  return { grade: await conclude(assignment, opened, referee, options), referee };
}
